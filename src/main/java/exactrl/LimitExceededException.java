package exactrl;

/** Input that is valid, but would take more work than a stated limit allows. */
public final class LimitExceededException extends InvalidInputException {
  private static final long serialVersionUID = 1;

  public LimitExceededException(String place, String reason) {
    super(place, reason);
  }
}
