package exactrl.field;

/**
 * The result exists, but is not rational or is far too long, so {@link Fields#EXACT} cannot hold
 * it. This is no {@link ArithmeticException}, which would say that there is no result.
 */
public final class IrrationalException extends RuntimeException {
  private static final long serialVersionUID = 1;

  IrrationalException(String operation) {
    this(operation, "is not a rational number");
  }

  private IrrationalException(String subject, String fault) {
    // Searches meet this in every case, and a stack trace would cost more than the case.
    super("this " + subject + " " + fault, null, false, false);
  }

  static IrrationalException tooLong() {
    return new IrrationalException("fraction", "keeps doubling its length");
  }
}
