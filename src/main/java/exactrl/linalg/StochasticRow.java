package exactrl.linalg;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.function.Consumer;

/** The rule by which an analysis accepts a model's row as a distribution. */
public final class StochasticRow {
  private static final BigRational TOLERANCE = Rationals.of(1, 1_000_000);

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
    for (int y = 0; y < row.size(); y++) {
      if (entries.numerators().signum(y) < 0) {
        throw new InvalidInputException(
            name,
            "entry "
                + y
                + " is "
                + Rationals.brief(row.get(y))
                + ", but a probability cannot be negative");
      }
    }
    BigRational sum = row.sum();
    if (EXACT.equal(sum, BigRational.ONE)) {
      return row;
    }
    if (sum.isZero()) {
      throw new InvalidInputException(name, "sums to 0, not 1");
    }
    if (!normalize && EXACT.less(TOLERANCE, EXACT.subtract(sum, BigRational.ONE).abs())) {
      throw new InvalidInputException(
          name,
          "sums to " + Rationals.brief(sum) + ", not 1; --normalize divides each row by its sum");
    }
    rescaled.accept(new Rescaled(name, sum));
    return row.dividedBy(sum);
  }
}
