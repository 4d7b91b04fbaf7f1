package exactrl;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Input that cannot be used, with the place where it goes wrong and the reason. */
public sealed class InvalidInputException extends IllegalArgumentException
    permits LimitExceededException {
  private static final long serialVersionUID = 1;

  private final String place;
  private final String reason;
  private final @Nullable Hint hint;

  /**
   * @param place an argument's name or a position in a file; empty if the caller cannot know
   */
  public InvalidInputException(String place, String reason) {
    this(place, reason, null);
  }

  public InvalidInputException(String place, String reason, @Nullable Hint hint) {
    this.place = place;
    this.reason = reason;
    this.hint = hint;
  }

  public String place() {
    return place;
  }

  public String reason() {
    return reason;
  }

  public Optional<Hint> hint() {
    return Optional.ofNullable(hint);
  }

  @Override
  public String getMessage() {
    return message(Hint::advice);
  }

  /** The place, the reason, and the hint in these words. */
  public String message(Function<Hint, String> wording) {
    return (place.isEmpty() ? "" : place + ": ")
        + reason
        + (hint == null ? "" : "; " + wording.apply(hint));
  }

  /** The same error at another place. */
  public InvalidInputException at(String otherPlace) {
    return new InvalidInputException(otherPlace, reason, hint);
  }

  /** The same error, seen from a caller that knows more of the place. */
  public InvalidInputException within(String outerPlace) {
    return at(place.isEmpty() ? outerPlace : outerPlace + ": " + place);
  }
}
