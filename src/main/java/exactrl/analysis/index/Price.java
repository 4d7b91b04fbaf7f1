package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.Doubt;
import exactrl.linalg.Quotient;
import exactrl.numeral.Approximation;
import java.util.Optional;

/** A price of activation between two bounds. It is exact, or infinite, where they are one. */
record Price(Quotient low, Quotient high, boolean isExact) implements Comparable<Price> {
  static final Price INFINITY = exactly(Quotient.INFINITY);
  static final Price MINUS_INFINITY = exactly(Quotient.MINUS_INFINITY);

  static Price exactly(Quotient price) {
    return new Price(price, price, true);
  }

  static Price between(BigRational low, BigRational high) {
    return new Price(quotient(low), quotient(high), EXACT.equal(low, high));
  }

  boolean isFinite() {
    return low.isFinite();
  }

  /** The price, unless it is infinite. */
  Optional<Approximation> finite() {
    if (isExact) {
      return low.finite().map(Approximation::exactly);
    }
    BigRational radius = EXACT.divide(EXACT.subtract(high.value(), low.value()), EXACT.of(2));
    return Optional.of(new Approximation(EXACT.add(low.value(), radius), radius));
  }

  /**
   * The order of the two prices, proved.
   *
   * @throws Doubt if the bounds overlap
   */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public int compareTo(Price other) {
    // Twin states share one price. Equal bounds alone would not show that two prices are equal.
    if (this == other) {
      return 0;
    }
    if (isExact && other.isExact) {
      return low.compareTo(other.low);
    }
    if (high.compareTo(other.low) < 0) {
      return -1;
    }
    if (other.high.compareTo(low) < 0) {
      return 1;
    }
    throw new Doubt("two states change their action at the same price, or nearly");
  }

  private static Quotient quotient(BigRational value) {
    return new Quotient(value.getNumeratorBigInteger(), value.getDenominatorBigInteger());
  }
}
