package exactrl;

import java.util.Locale;

/** The sizes past which work is refused before it starts. */
public final class Limits {
  /** Characters in one written number. */
  public static final int NUMBER_LENGTH = 700_000;

  /** The magnitude of a written number's exponent. */
  public static final int EXPONENT = 10_000;

  /** Steps of an orbit or a law. */
  public static final int STEPS = 1_000_000;

  /** Bits to which one exact number may grow in an orbit or a law. */
  public static final long NUMBER_BITS = 1L << 20;

  /** Bits in all the exact numbers that an orbit or a law holds at once. */
  public static final long VECTOR_BITS = 1L << 32;

  /** Arms in a joint state. */
  public static final int ARMS = 1_000;

  /** Entries in a vector over joint states, or over joint states and actions. */
  public static final int JOINT_ENTRIES = 1 << 23;

  /** Threads for a search. */
  public static final int THREADS = 256;

  private Limits() {}

  /** Returns a bound or an option, unless it is out of range. */
  public static int within(String name, int value, int least, int most) {
    if (value < least) {
      throw new InvalidInputException(name, "must be at least " + least);
    }
    require(name, "the value", value, most);
    return value;
  }

  /** Refuses a size past its limit, naming both. */
  public static void require(String place, String what, long size, long limit) {
    if (size > limit) {
      throw new LimitExceededException(
          place, String.format(Locale.ROOT, "%s is %,d; the limit is %,d", what, size, limit));
    }
  }
}
