package exactrl.audit;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import java.util.Arrays;
import java.util.Optional;

/**
 * How far doubles are from the exact result: the largest absolute difference over its entries.
 *
 * @param ulp the spacing of doubles at the exact result's largest entry
 * @param split absent if exact arithmetic could not be run on the rounded inputs
 */
public record RoundingError(double absolute, double ulp, Optional<Split> split) {
  /**
   * The two parts of an error. They can cancel, so they need not add up to it.
   *
   * @param inputs what is left with exact arithmetic on the inputs as doubles hold them
   * @param arithmetic the distance of the doubles' result from that one
   */
  public record Split(double inputs, double arithmetic) {}

  /**
   * The error of one result.
   *
   * @param onRoundedInputs the result of exact arithmetic on the inputs as doubles hold them
   */
  public static RoundingError of(
      Vector<BigRational> exact,
      Vector<Double> approximate,
      Optional<Vector<BigRational>> onRoundedInputs) {
    double ulp = Math.ulp(Math.min(largestMagnitude(Doubles.nearest(exact)), Double.MAX_VALUE));
    if (!Arrays.stream(Doubles.toArray(approximate)).allMatch(Double::isFinite)) {
      return new RoundingError(Double.POSITIVE_INFINITY, ulp, Optional.empty());
    }
    Vector<BigRational> stored = Doubles.exactly(approximate);
    double[] total = Doubles.nearest(stored.minus(exact));
    return new RoundingError(
        largestMagnitude(total),
        ulp,
        onRoundedInputs.map(ideal -> split(total, Doubles.nearest(stored.minus(ideal)))));
  }

  public double ulps() {
    return absolute / ulp;
  }

  /** The ULPs that the arithmetic adds; all of them where the error could not be split. */
  public double arithmeticUlps() {
    return split.map(Split::arithmetic).orElse(absolute) / ulp;
  }

  /** The same error, counted in another unit. */
  RoundingError withUlp(double other) {
    return new RoundingError(absolute, other, split);
  }

  private static Split split(double[] total, double[] arithmetic) {
    double[] inputs = new double[total.length];
    Arrays.setAll(inputs, i -> total[i] - arithmetic[i]);
    return new Split(largestMagnitude(inputs), largestMagnitude(arithmetic));
  }

  private static double largestMagnitude(double[] values) {
    return Arrays.stream(values).map(Math::abs).max().orElse(0);
  }
}
