package exactrl.analysis.enclosed;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.BallArithmetic;
import exactrl.enclosure.DyadicInterval;
import exactrl.field.Vector;
import exactrl.numeral.Approximation;
import exactrl.numeral.Digits;
import java.util.List;

/**
 * One attempt by enclosures.
 *
 * @param digits that its results must have
 * @param bits that it aims for, which are enough for those
 */
public record Precision(Digits digits, int bits) {
  /** For finding signs, and for guesses that are verified later. */
  public static final Precision COARSE = new Precision(new Digits(6), 24);

  public BallArithmetic arithmetic() {
    return BallArithmetic.forBits(bits);
  }

  public DyadicInterval interval(BigRational value) {
    return DyadicInterval.of(value, bits + 128);
  }

  public static Vector<BigRational> centres(List<DyadicInterval> numbers) {
    return EXACT.vector(numbers.stream().map(DyadicInterval::centre).toList());
  }

  /**
   * A radius that holds each of these numbers around its centre.
   *
   * @throws Doubt unless it leaves the digits of a number of any size
   */
  public BigRational radiusOf(List<DyadicInterval> numbers) {
    BigRational radius =
        numbers.stream().map(DyadicInterval::radius).reduce(BigRational.ZERO, EXACT::max);
    if (!digits.areKnown(new Approximation(BigRational.ZERO, radius))) {
      throw Doubt.ofPrecision();
    }
    return radius;
  }
}
