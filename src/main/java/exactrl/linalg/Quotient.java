package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import java.math.BigInteger;
import java.util.Optional;

/** A ratio that is mostly compared and seldom read, so it is not reduced. It may be ±1/0. */
public final class Quotient implements Comparable<Quotient> {
  public static final Quotient INFINITY = new Quotient(BigInteger.ONE, BigInteger.ZERO);
  public static final Quotient MINUS_INFINITY =
      new Quotient(BigInteger.ONE.negate(), BigInteger.ZERO);

  /** An estimate truncates twice at 64 bits and rounds three times: under 2⁻⁵¹, far below this. */
  private static final double DOUBT = 0x1p-40;

  private final BigInteger numerator;
  private final BigInteger denominator;
  private final double estimate;

  public Quotient(BigInteger numerator, BigInteger denominator) {
    this.numerator = denominator.signum() < 0 ? numerator.negate() : numerator;
    this.denominator = denominator.abs();
    int above = Math.max(0, numerator.bitLength() - Long.SIZE);
    int below = Math.max(0, denominator.bitLength() - Long.SIZE);
    estimate =
        Math.scalb(
            this.numerator.shiftRight(above).doubleValue()
                / this.denominator.shiftRight(below).doubleValue(),
            above - below);
  }

  public boolean isFinite() {
    return denominator.signum() != 0;
  }

  /** A finite value in lowest terms. */
  public BigRational value() {
    return Rationals.of(numerator, denominator);
  }

  /** The value, unless it is infinite. */
  public Optional<BigRational> finite() {
    return isFinite() ? Optional.of(value()) : Optional.empty();
  }

  /** Exact, though doubles settle most comparisons. */
  @Override
  public int compareTo(Quotient other) {
    if (!isFinite() && !other.isFinite()) {
      return numerator.signum() - other.numerator.signum();
    }
    double margin = DOUBT * (Math.abs(estimate) + Math.abs(other.estimate)) + Double.MIN_NORMAL;
    if (Math.abs(estimate - other.estimate) > margin) {
      return Double.compare(estimate, other.estimate);
    }
    return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
  }
}
