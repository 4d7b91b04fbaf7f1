package exactrl.field;

/**
 * The result exists, but is not rational, so {@link Fields#EXACT} cannot hold it. This is no {@link
 * ArithmeticException}, which would say that there is no result.
 */
public final class IrrationalException extends RuntimeException {
  private static final long serialVersionUID = 1;

  IrrationalException(String operation) {
    // Searches meet this in every case, and a stack trace would cost more than the case.
    super("this " + operation + " is not a rational number", null, false, false);
  }
}
