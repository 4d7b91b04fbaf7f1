package exactrl;

/** Input that cannot be used, with the place where it goes wrong and the reason. */
public sealed class InvalidInputException extends IllegalArgumentException
    permits LimitExceededException {
  private static final long serialVersionUID = 1;

  private final String place;
  private final String reason;

  /**
   * @param place an argument's name or a position in a file; empty if the caller cannot know
   */
  public InvalidInputException(String place, String reason) {
    super(place.isEmpty() ? reason : place + ": " + reason);
    this.place = place;
    this.reason = reason;
  }

  public String place() {
    return place;
  }

  public String reason() {
    return reason;
  }

  /** The same error, seen from a caller that knows more of the place. */
  public InvalidInputException within(String outerPlace) {
    return new InvalidInputException(
        place.isEmpty() ? outerPlace : outerPlace + ": " + place, reason);
  }
}
