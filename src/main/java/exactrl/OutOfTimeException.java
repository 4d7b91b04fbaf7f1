package exactrl;

/**
 * The deadline of some {@link Work} has passed. This says nothing about the input, so it is no
 * {@link InvalidInputException}, which some callers turn into a verdict.
 */
public final class OutOfTimeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public OutOfTimeException() {
    super(Deadline.REASON);
  }
}
