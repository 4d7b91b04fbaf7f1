package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;

/** What an implementation made of a request. */
public sealed interface Response {
  /** A value. The words "nan", "inf" and "-inf" stand for doubles that are not finite. */
  record Given(Value<BigRational> value) implements Response {}

  /** An error in place of a value. */
  record Refused(String message) implements Response {}

  /** The implementation does not offer this definition, or not with these arguments. */
  record Unsupported() implements Response {}

  /**
   * The implementation crashed, hung or left the protocol, and can answer nothing more.
   *
   * @param stderr the end of what it wrote there, if anything
   */
  record Broken(String reason, String stderr) implements Response {}
}
