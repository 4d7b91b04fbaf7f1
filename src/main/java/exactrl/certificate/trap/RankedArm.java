package exactrl.certificate.trap;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import java.util.stream.IntStream;

/** A bandit in doubles, with its states in the order in which they are served. */
public final class RankedArm {
  final int size;
  final Ranking ranking;
  final ArmClasses classes;
  final SparseChain passive;
  final SparseChain active;

  /** The double just below the true α, or equal to it. They differ by at most u. */
  final double alpha;

  private final double alphaAtMost;

  /** For stochastic rows, distinct priorities and α in [0, 1]. */
  public RankedArm(Bandit bandit) {
    size = bandit.states();
    classes = bandit.classes();
    ranking = Ranking.of(bandit.priority().orElseThrow());
    passive = ranked(bandit.p0());
    active = ranked(bandit.p1());
    Interval share = Interval.of(bandit.alpha());
    alpha = share.lo();
    alphaAtMost = share.hi();
  }

  private SparseChain ranked(Matrix<BigRational> chain) {
    double[][] rows = new double[size][size];
    for (int from = 0; from < size; from++) {
      double[] row = Doubles.nearest(chain.row(ranking.indexAt(from)));
      for (int to = 0; to < size; to++) {
        rows[from][to] = row[ranking.indexAt(to)];
      }
    }
    return new SparseChain(rows);
  }

  /**
   * The ranks at which the budget can run out. Those before the first are wholly active and those
   * after the last wholly passive, so only the walls from the first to the last but one are open.
   */
  public record Regions(int first, int last) {
    public int openWalls() {
      return last - first;
    }
  }

  /** The regions that a box meets, for the true α and for the rounded one. */
  public Regions regions(MassBox box) {
    int first = 0;
    while (first < box.size() && box.high(first) <= alpha) {
      first++;
    }
    int last = first;
    while (last < box.size() && box.low(last) < alphaAtMost) {
      last++;
    }
    return new Regions(first, last);
  }

  /** The rank at which the budget runs out in the middle of a box. */
  public int middle(MassBox box) {
    return (int)
        IntStream.range(0, box.size()).filter(k -> box.low(k) + box.high(k) < 2 * alpha).count();
  }

  /** The entries of both matrices that are not 0. */
  public long entries() {
    return IntStream.range(0, size).mapToLong(x -> passive.entries(x) + active.entries(x)).sum();
  }

  /** One step of the map in plain doubles, on masses by rank. */
  public double[] step(double[] mass) {
    double[] next = new double[size];
    double ahead = 0;
    for (int rank = 0; rank < size; rank++) {
      double served = Math.min(mass[rank], Math.max(alpha - ahead, 0));
      ahead += mass[rank];
      if (served != 0) {
        active.spread(rank, served, next);
      }
      if (served != mass[rank]) {
        passive.spread(rank, mass[rank] - served, next);
      }
    }
    return next;
  }
}
