package exactrl.linalg;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.InvalidInputException;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.numeral.Numerals;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The rule by which an analysis accepts a model's row as a distribution. */
public final class StochasticRow {
  private static final BigRational TOLERANCE = Rationals.of(1, 1_000_000);

  /** What four entries, each rounded to two decimals, can add to a sum. */
  private static final BigRational ROUNDING = Rationals.of(1, 50);

  /** A row, named as in "P0[2]", that was divided by its sum. */
  public record Rescaled(String row, BigRational sum) {}

  private StochasticRow() {}

  /**
   * The row divided by its exact sum. A sum further than 1e-6 from 1 is refused unless {@code
   * normalize} is set, and a negative entry or a sum of 0 always.
   *
   * @param rescaled told of the row if its sum was not 1
   */
  public static Vector<BigRational> accept(
      String name, Vector<BigRational> row, boolean normalize, Consumer<Rescaled> rescaled) {
    RationalVector entries = RationalVector.from(row);
    int negative = entries.numerators().indexOfNegative();
    if (negative >= 0) {
      throw new InvalidInputException(
          name,
          "entry "
              + negative
              + " is "
              + Numerals.brief(row.get(negative))
              + ", but a probability cannot be negative");
    }
    BigInteger total = entries.numerators().sum();
    if (total.equals(entries.denominator())) {
      return row;
    }
    BigRational sum = Rationals.of(total, entries.denominator());
    if (sum.isZero()) {
      throw new InvalidInputException(name, "sums to 0, not 1");
    }
    Rescaled found = new Rescaled(name, sum);
    if (!normalize) {
      requireClose(List.of(found));
    }
    rescaled.accept(found);
    return row.dividedBy(sum);
  }

  /** The same for each row of a chain's matrix. One that was given transposed is always refused. */
  public static Matrix<BigRational> accept(
      String name, Matrix<BigRational> matrix, boolean normalize, Consumer<Rescaled> rescaled) {
    List<Vector<BigRational>> rows = matrix.rows();
    if (isMisplaced(sums(rows), () -> rows.stream().reduce(Vector::plus).orElseThrow().toList())) {
      throw new InvalidInputException(
          name,
          "its columns sum to 1, and its rows do not; transpose it, so that a row is where one state leads");
    }
    List<Rescaled> found = new ArrayList<>();
    List<Vector<BigRational>> accepted = new ArrayList<>();
    for (Vector<BigRational> row : rows) {
      accepted.add(accept(name + "[" + accepted.size() + "]", row, true, found::add));
    }
    if (!normalize) {
      requireClose(found);
    }
    found.forEach(rescaled);
    return EXACT.matrix(accepted);
  }

  /** Whether the probabilities lie along another axis: its sums are about 1, and the rows' not. */
  public static boolean isMisplaced(List<BigRational> rowSums, Supplier<List<BigRational>> others) {
    return !areWithin(TOLERANCE, rowSums)
        && areWithin(areWithin(ROUNDING, rowSums) ? TOLERANCE : ROUNDING, others.get());
  }

  /**
   * Refuses a sum further than 1e-6 from 1. Dividing by the sum mends rounding and hides any other
   * mistake, so it is offered only if every row is nearly right.
   */
  public static void requireClose(List<Rescaled> rows) {
    for (BigRational tolerance : List.of(ROUNDING, TOLERANCE)) {
      for (Rescaled row : rows) {
        if (!areWithin(tolerance, List.of(row.sum()))) {
          String advice =
              EXACT.equal(row.sum(), EXACT.of(100)) ? "; write percentages as fractions of 1" : "";
          throw new InvalidInputException(
              row.row(),
              "sums to " + Numerals.brief(row.sum()) + ", not 1" + advice,
              tolerance.equals(TOLERANCE) ? Hint.NORMALIZE : null);
        }
      }
    }
  }

  private static List<BigRational> sums(List<Vector<BigRational>> rows) {
    return rows.stream().map(Vector::sum).toList();
  }

  private static boolean areWithin(BigRational tolerance, List<BigRational> sums) {
    return sums.stream()
        .noneMatch(sum -> EXACT.less(tolerance, EXACT.subtract(sum, BigRational.ONE).abs()));
  }
}
