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

  private static final long HEAP = Runtime.getRuntime().maxMemory();

  private Limits() {}

  /** Returns a bound or an option, unless it is out of range. */
  public static int within(String name, int value, int least, int most) {
    if (value < least) {
      throw new InvalidInputException(name, "must be at least " + least);
    }
    require(name, "the value", value, most);
    return value;
  }

  /**
   * Refuses work that would not fit the heap that Java may take. What else is in the heap is not
   * counted, so that the answer does not depend on the collector's timing.
   */
  public static void requireHeap(String place, String what, double bytes) {
    // The collector needs room to work in.
    double needed = bytes * 5 / 4;
    if (needed > HEAP) {
      throw new LimitExceededException(
          place,
          String.format(
              Locale.ROOT,
              "%s needs about %,.0f MiB of heap, and Java has %,d; raise that with JAVA_TOOL_OPTIONS=-Xmx%.0fg",
              what,
              needed / (1 << 20),
              HEAP >> 20,
              Math.ceil(1.1 * needed / (1 << 30))));
    }
  }

  /** About the bytes that an entry of an exact vector takes, with a numerator of this many bits. */
  public static double bytesOfEntry(long bits) {
    // A BigInteger, its array's header and the reference to it take 64 bytes.
    return bits < Long.SIZE - 1 ? Long.BYTES : 64 + bits / 8.0;
  }

  /** Refuses a size past its limit, naming both. */
  public static void require(String place, String what, long size, long limit) {
    if (size > limit) {
      throw new LimitExceededException(
          place, String.format(Locale.ROOT, "%s is %,d; the limit is %,d", what, size, limit));
    }
  }
}
