package exactrl.audit;

import static exactrl.enclosure.DoubleArrays.largestMagnitude;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Rounding;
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
  /** An enclosure this many bits below its largest entry gives an error to 2^−40 ULP. */
  static final int BITS = Rounding.PRECISION + 40;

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
    double ulp = ulpAt(largestMagnitude(Doubles.nearest(exact)));
    if (!isFinite(approximate)) {
      return infinite(ulp);
    }
    Vector<BigRational> stored = Doubles.exactly(approximate);
    return of(
        Doubles.nearest(stored.minus(exact)),
        ulp,
        onRoundedInputs.map(ideal -> Doubles.nearest(stored.minus(ideal))));
  }

  /** From each entry's signed error, and the part of it that the arithmetic caused. */
  static RoundingError of(double[] total, double ulp, Optional<double[]> arithmetic) {
    return new RoundingError(
        largestMagnitude(total), ulp, arithmetic.map(own -> split(total, own)));
  }

  static RoundingError infinite(double ulp) {
    return new RoundingError(Double.POSITIVE_INFINITY, ulp, Optional.empty());
  }

  public double ulps() {
    return absolute / ulp;
  }

  /** The ULPs that the arithmetic adds; all of them where the error could not be split. */
  public double arithmeticUlps() {
    return split.map(Split::arithmetic).orElse(absolute) / ulp;
  }

  static double ulpAt(double magnitude) {
    return Math.ulp(Math.min(magnitude, Double.MAX_VALUE));
  }

  static boolean isFinite(Vector<Double> vector) {
    return Double.isFinite(largestMagnitude(Doubles.toArray(vector)));
  }

  private static Split split(double[] total, double[] arithmetic) {
    double[] inputs = new double[total.length];
    Arrays.setAll(inputs, i -> total[i] - arithmetic[i]);
    return new Split(largestMagnitude(inputs), largestMagnitude(arithmetic));
  }
}
