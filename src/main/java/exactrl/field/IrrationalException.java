package exactrl.field;

/**
 * The result exists, but is not rational or is far too long, so {@link Fields#EXACT} cannot hold
 * it. This is no {@link ArithmeticException}, which would say that there is no result.
 */
public final class IrrationalException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean tooLong;

  IrrationalException(String operation) {
    this("this " + operation + " is not a rational number", false);
  }

  private IrrationalException(String message, boolean tooLong) {
    // Searches meet this in every case, and a stack trace would cost more than the case.
    super(message, null, false, false);
    this.tooLong = tooLong;
  }

  static IrrationalException tooLong() {
    return new IrrationalException("this fraction keeps doubling its length", true);
  }

  /** Whether the result may well be a fraction, but one too long to compute. */
  public boolean isTooLong() {
    return tooLong;
  }
}
