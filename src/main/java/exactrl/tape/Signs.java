package exactrl.tape;

/** Sets of signs, as bits. Every comparison asks whether a difference has its sign in one. */
public final class Signs {
  public static final int NEGATIVE = 1;
  public static final int ZERO = 2;
  public static final int POSITIVE = 4;
  public static final int ANY = NEGATIVE | ZERO | POSITIVE;

  private Signs() {}

  /** The sign of a number; none for NaN. */
  public static int of(double value) {
    return value < 0 ? NEGATIVE : value > 0 ? POSITIVE : value == 0 ? ZERO : 0;
  }

  public static int allBut(int signs) {
    return ANY & ~signs;
  }

  /** The signs of the negatives of numbers with these signs. */
  static int negated(int signs) {
    return (signs & ZERO) | (signs & NEGATIVE) << 2 | (signs & POSITIVE) >> 2;
  }
}
