package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.limit.Omission;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Word;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Φ as one matrix for each priority region. A region is identified by its state's rank, 0 being
 * served first; vectors and matrices stay in the order of the states.
 */
final class PiecewiseMap {
  final Bandit bandit;
  final MeanFieldMap<BigRational> map;
  final int size;
  final ArmClasses classes;
  final Simplices domain;

  /** The limits that the searches on this map have reached. */
  final Set<Omission> omissions = new LinkedHashSet<>();

  private final Ranking ranking;
  private final double alpha;
  private final long bitsPerStep;
  private final Map<Integer, Matrix<BigRational>> exact = new HashMap<>();
  private final double[][][] rounded;

  PiecewiseMap(Bandit bandit) {
    this.bandit = bandit;
    map = bandit.map(EXACT);
    size = bandit.states();
    classes = bandit.classes();
    domain = new Simplices(classes);
    ranking = Ranking.of(bandit.priority().orElseThrow());
    alpha = Doubles.nearest(bandit.alpha());
    bitsPerStep =
        bandit.p0().above(bandit.p1()).bitsPerProduct()
            + bandit.alpha().getDenominatorBigInteger().bitLength();
    rounded = new double[size][][];
  }

  /** About how many bits a number needs that solves equations over this many steps. */
  long solutionBits(int steps) {
    return bitsPerStep * steps * size;
  }

  int state(int rank) {
    return ranking.indexAt(rank);
  }

  int rank(int state) {
    return ranking.countAhead(state);
  }

  int[] ranks(Word word) {
    return Arrays.stream(word.letters()).map(this::rank).toArray();
  }

  /** Φ's only matrix, if all arms move alike. */
  Optional<Matrix<BigRational>> linear() {
    if (EXACT.equal(bandit.alpha(), BigRational.ONE)) {
      return Optional.of(bandit.p1());
    }
    return Optional.of(bandit.p0()).filter(p0 -> bandit.alpha().isZero() || p0.equals(bandit.p1()));
  }

  /** An arm's chain when the first {@code active} ranks are active and the others passive. */
  Matrix<BigRational> threshold(int active) {
    return threshold(bandit, ranking, active);
  }

  static Matrix<BigRational> threshold(Bandit bandit, Ranking ranking, int active) {
    return EXACT.matrix(
        IntStream.range(0, bandit.states())
            .mapToObj(x -> (ranking.countAhead(x) < active ? bandit.p1() : bandit.p0()).row(x))
            .toList());
  }

  /** The corner of the domain at which each class is in its state nearest to this rank. */
  double[] corner(int rank) {
    return domain.corner(x -> Math.abs(rank(x) - rank));
  }

  /** The indicator of the first {@code count} ranks. */
  Vector<BigRational> first(int count) {
    return EXACT.vector(size, x -> rank(x) < count ? BigRational.ONE : BigRational.ZERO);
  }

  /** The matrix A with Φ(m) = m·A on a closed region. */
  Matrix<BigRational> exact(int rank) {
    return exact.computeIfAbsent(rank, this::piece);
  }

  private Matrix<BigRational> piece(int rank) {
    Matrix<BigRational> chain = threshold(rank);
    Vector<BigRational> change = bandit.p1().row(state(rank)).minus(chain.row(state(rank)));
    Vector<BigRational> gained = change.scale(bandit.alpha());
    Vector<BigRational> lost = gained.minus(change);
    return EXACT.matrix(
        IntStream.range(0, size)
            .mapToObj(x -> chain.row(x).plus(rank(x) < rank ? lost : gained))
            .toList());
  }

  double[][] rounded(int rank) {
    if (rounded[rank] == null) {
      rounded[rank] = Dense.of(piece(rank).rows());
    }
    return rounded[rank];
  }

  /** The column c for which a region's condition on the start m is m·c ≥ 0, after some ranks. */
  Vector<BigRational> exactCondition(int[] ranks, int step, int rank, Side side) {
    Vector<BigRational> column =
        side == Side.REACHES
            ? first(rank).subtractedFrom(bandit.alpha())
            : first(rank + 1).subtractedFrom(bandit.alpha()).scale(EXACT.of(-1));
    for (int t = step - 1; t >= 0; t--) {
      column = exact(ranks[t]).timesColumn(column);
    }
    return column;
  }

  /** As {@link #exactCondition}, after the steps whose product is given. */
  double[] condition(double[][] product, int rank, Side side) {
    double[] column = new double[size];
    for (int x = 0; x < size; x++) {
      column[x] = slack(product[x], rank, side);
    }
    return column;
  }

  /** By how much a mass meets one of a region's conditions. */
  double slack(double[] mass, int rank, Side side) {
    double left = alpha;
    for (int ahead = 0; ahead < rank; ahead++) {
      left -= mass[state(ahead)];
    }
    return side == Side.REACHES ? left : mass[state(rank)] - left;
  }

  /** The rank at which the budget runs out. */
  int region(double[] mass) {
    int rank = 0;
    for (double spent = mass[state(0)]; spent <= alpha && rank + 1 < size; ) {
      spent += mass[state(++rank)];
    }
    return rank;
  }

  /** The reward per arm that one step from a distribution earns. */
  Optional<BigRational> reward(Vector<BigRational> mass) {
    Vector<BigRational> active = map.allocation(mass).activateFraction();
    return bandit
        .rewards()
        .map(paid -> EXACT.add(mass.minus(active).dot(paid.r0()), active.dot(paid.r1())));
  }
}
