package exactrl.meanfield;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.meanfield.Piece.Served;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The pieces of an exact map, for one orbit. Their walls are where α − HPM(x), α − HPM(x) − m(x) or
 * m(x) is 0. Each of these moves by at most the ℓ¹ distance that m moves, and their signs settle
 * every predicate but the one about the sum.
 */
public final class Pieces {
  /**
   * Where a mass lies.
   *
   * @param margin its distance from the nearest wall, within one ULP
   */
  public record Place(Piece piece, double margin) {}

  private final MeanFieldMap<BigRational> map;

  /**
   * Whether the start and the rows have no negative entry. Then 0 ≤ act ≤ m at every step, rounded
   * or not, so no mass turns negative and m(x) = 0 is no wall.
   */
  private final boolean nonNegative;

  private final boolean noBudget;
  private final boolean fullBudget;
  private final Map<List<Served>, Piece> known = new HashMap<>();

  public Pieces(MeanFieldMap<BigRational> map, Vector<BigRational> start) {
    this.map = map;
    nonNegative =
        isNonNegative(start) && map.kernel().rows().stream().allMatch(Pieces::isNonNegative);
    noBudget = map.alpha().isZero();
    fullBudget = map.alpha().compareTo(BigRational.ONE) == 0;
  }

  public Place locate(Vector<BigRational> mass) {
    Vector<BigRational> left = map.allocation(mass).budgetLeft();
    double[] masses = Doubles.nearest(mass);
    double[] before = Doubles.nearest(left);
    double[] after = Doubles.nearest(left.minus(mass));
    return locate(x -> masses[x], x -> before[x], x -> after[x], false);
  }

  /**
   * @param before the budget that is left for a state
   * @param after that, less the state's mass
   * @param sumsToOne whether the margin need hold only against masses that, like this, sum to 1
   */
  Place locate(
      IntToDoubleFunction mass,
      IntToDoubleFunction before,
      IntToDoubleFunction after,
      boolean sumsToOne) {
    Served[] served = new Served[map.ranking().size()];
    double margin = Double.POSITIVE_INFINITY;
    for (int x = 0; x < served.length; x++) {
      double left = before.applyAsDouble(x);
      double spare = after.applyAsDouble(x);
      served[x] = spare >= 0 ? Served.FULLY : left >= 0 ? Served.PARTLY : Served.NOT_AT_ALL;
      // No error moves the first state's budget off 0, or what a full budget spares off 0.
      int ahead = map.ranking().countAhead(x);
      if (!(noBudget && ahead == 0)) {
        margin = Math.min(margin, Math.abs(left));
      }
      if (!(fullBudget && sumsToOne && ahead == served.length - 1)) {
        margin = Math.min(margin, Math.abs(spare));
      }
      if (!nonNegative) {
        double own = mass.applyAsDouble(x);
        margin = Math.min(margin, Math.abs(own));
        served[x] = own < 0 ? Served.NEGATIVE_MASS : served[x];
      }
    }
    return new Place(
        known.computeIfAbsent(Arrays.asList(served), pattern -> new Piece(map, pattern)), margin);
  }

  private static boolean isNonNegative(Vector<BigRational> vector) {
    RationalVector entries = RationalVector.from(vector);
    return IntStream.range(0, vector.size()).allMatch(x -> entries.numerators().signum(x) >= 0);
  }
}
