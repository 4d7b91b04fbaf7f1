package exactrl.field;

/**
 * The logarithms that go with a field, from {@link Field#logarithms}. Doubles use {@link
 * StrictMath}; rationals give numbers that can be enclosed as tightly as asked.
 */
public interface Logarithms<T> {
  /** Thrown where a logarithm is needed in a field that has none. */
  final class UnavailableException extends UnsupportedOperationException {
    private static final long serialVersionUID = 1;

    public UnavailableException() {
      this("logarithms");
    }

    UnavailableException(String operations) {
      super("this needs " + operations + ", and the field has none");
    }
  }

  /** The natural logarithm of a positive number. */
  Real<T> ln(T x);

  Real<T> infinity();

  /**
   * The maximum of E ln(1 − λ(X + Y − mean)) over 0 ≤ λ ≤ reach / (bound − mean), for independent X
   * and Y. It needs X + Y ≤ bound, mean &lt; bound and 0 ≤ reach ≤ 1.
   */
  Real<T> largestMeanLog(Law<T> x, Law<T> y, T mean, T bound, T reach);
}
