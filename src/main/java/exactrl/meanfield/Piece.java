package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A part of space on which each state is served in one way, so that Φ(m) = m·slope + α·perBudget.
 * {@link Pieces} makes each one once.
 */
public final class Piece {
  /** Which term of min(m, max(0, α − HPM)) a state's activation is. */
  enum Served {
    FULLY,
    PARTLY,
    NOT_AT_ALL,
    /** Fully, whatever the budget. */
    NEGATIVE_MASS
  }

  private final Matrix<BigRational> slope;
  private final Vector<BigRational> perBudget;
  private final BigRational leak;
  private final int partlyServed;

  Piece(MeanFieldMap<BigRational> map, List<Served> served) {
    int states = served.size();
    Ranking ranking = map.ranking();
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (int x = 0; x < states; x++) {
      boolean active = served.get(x) == Served.FULLY || served.get(x) == Served.NEGATIVE_MASS;
      rows.add(map.kernel().row(active ? states + x : x));
    }
    List<Vector<BigRational>> used = new ArrayList<>(rows);
    Vector<BigRational> effects = EXACT.vector(states, y -> EXACT.zero());
    for (int x = 0; x < states; x++) {
      if (served.get(x) == Served.PARTLY) {
        // It gets the budget less all the mass ahead of it.
        used.add(map.kernel().row(states + x));
        Vector<BigRational> effect = map.kernel().row(states + x).minus(map.kernel().row(x));
        effects = effects.plus(effect);
        for (int rank = 0; rank < ranking.countAhead(x); rank++) {
          rows.set(ranking.indexAt(rank), rows.get(ranking.indexAt(rank)).minus(effect));
        }
      }
    }
    slope = EXACT.matrix(rows);
    perBudget = effects;
    partlyServed = Collections.frequency(served, Served.PARTLY);
    leak =
        used.stream()
            .map(row -> EXACT.abs(EXACT.subtract(EXACT.vectorOf(row).sum(), EXACT.one())))
            .reduce(EXACT.zero(), EXACT::max);
  }

  public Matrix<BigRational> slope() {
    return slope;
  }

  /** How many states get part of what they could use: at most one, unless priorities tie. */
  public int partlyServed() {
    return partlyServed;
  }

  Vector<BigRational> perBudget() {
    return perBudget;
  }

  /** The most by which the sum of a row in use misses 1. If 0, the total mass is kept. */
  public BigRational leak() {
    return leak;
  }
}
