package exactrl.field;

import ch.obermuhlner.math.big.BigRational;

/** One quantity, as exact arithmetic and as doubles computed it. */
public record Shadow(ExactReal real, double approximate) {
  public Shadow(BigRational exact, double approximate) {
    this(ExactReal.of(exact), approximate);
  }

  /** The exact quantity, where it is rational; see {@link ExactReal#rational}. */
  public BigRational exact() {
    return real.rational();
  }
}
