package exactrl.field;

/**
 * A question about irrational numbers that was not settled within the limits of {@link RealField}.
 * It says nothing of the answer, nor of whether there is one.
 */
public final class UndecidedException extends RuntimeException {
  /** How each message starts. */
  public static final String PREFIX = "undecided: ";

  private static final long serialVersionUID = 1;

  UndecidedException(String reason) {
    super(PREFIX + reason, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
