package exactrl.integer;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/** Integers as arrays of digits in base 2^width, lowest first, for widths up to 31. */
public final class Limbs {
  static final int WIDEST = 31;

  private Limbs() {}

  /** Adds limb by limb, with no carry, in a loop plain enough to be vectorised. */
  public static void addMultiple(long[] sum, long weight, long[] limbs) {
    if (weight != 0) {
      for (int j = 0; j < limbs.length; j++) {
        sum[j] += weight * limbs[j];
      }
    }
  }

  /** The lowest {@code length} digits of the magnitude, each with the value's sign. */
  public static long[] split(BigInteger value, int width, int length) {
    byte[] bytes = value.abs().toByteArray();
    ByteBuffer words = ByteBuffer.wrap(bytes);
    long sign = value.signum();
    long mask = (1L << width) - 1;
    long[] limbs = new long[length];
    int unread = bytes.length;
    long pending = 0;
    int pendingBits = 0;
    for (int i = 0; i < length; i++) {
      if (pendingBits < width && unread >= Integer.BYTES) {
        unread -= Integer.BYTES;
        pending |= Integer.toUnsignedLong(words.getInt(unread)) << pendingBits;
        pendingBits += Integer.SIZE;
      }
      for (; pendingBits < width && unread > 0; pendingBits += Byte.SIZE) {
        pending |= Byte.toUnsignedLong(bytes[--unread]) << pendingBits;
      }
      limbs[i] = sign * (pending & mask);
      pending >>>= width;
      pendingBits -= width;
    }
    return limbs;
  }

  /** The sum of limbs[i]·2^(width·i) for i below {@code length}; limbs may reach ±2^62. */
  public static BigInteger join(long[] limbs, int width, int length) {
    int wordCount = (int) (((long) length * width) / Integer.SIZE) + 3;
    ByteBuffer words = ByteBuffer.allocate(wordCount * Integer.BYTES);
    long mask = (1L << width) - 1;
    long carry = 0;
    long pending = 0;
    int pendingBits = 0;
    // Past the last limb the carry runs on, and so extends the sign.
    for (int i = 0; wordCount > 0; i++) {
      carry += i < length ? limbs[i] : 0;
      pending |= (carry & mask) << pendingBits;
      carry >>= width;
      pendingBits += width;
      if (pendingBits >= Integer.SIZE) {
        words.putInt(--wordCount * Integer.BYTES, (int) pending);
        pending >>>= Integer.SIZE;
        pendingBits -= Integer.SIZE;
      }
    }
    return new BigInteger(words.array());
  }
}
