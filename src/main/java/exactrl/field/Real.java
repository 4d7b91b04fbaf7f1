package exactrl.field;

import java.util.Optional;

/**
 * A number made by {@link Logarithms}, which need not lie in the field, or +∞. It combines only
 * with numbers from the same logarithms.
 */
public interface Real<T> {
  /** The outcome of a comparison. */
  enum Order {
    LESS,
    EQUAL,
    GREATER,
    /** Too close to tell apart, and not shown to be equal. */
    UNDECIDED;

    /** The order that a negative, zero or positive comparison stands for. */
    public static Order of(int sign) {
      return sign < 0 ? LESS : sign > 0 ? GREATER : EQUAL;
    }
  }

  /** Proved bounds: lo ≤ the number ≤ hi. */
  record Bounds<T>(T lo, T hi) {}

  Real<T> plus(Real<T> other);

  /** The product with a positive integer. */
  Real<T> times(long factor);

  Order compare(Real<T> other);

  boolean isInfinite();

  /** An estimate, to be shown. To compute with a logarithm, use {@link Field#ln}. */
  double approximate();

  /** Bounds on this finite number, at most 2^−bits apart; empty if the field proves none. */
  Optional<Bounds<T>> enclose(int bits);
}
