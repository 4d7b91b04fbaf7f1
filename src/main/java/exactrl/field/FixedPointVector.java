package exactrl.field;

import static exactrl.field.FixedPointField.DIGIT_BITS;

import exactrl.integer.IntegerVector;
import exactrl.integer.Limbs;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** A vector over a {@link FixedPointField}, whose bulk operations are loops over longs. */
public final class FixedPointVector extends Vector<BigInteger> {
  private static final long MASK = (1L << DIGIT_BITS) - 1;
  private static final double BASE = 1 << DIGIT_BITS;

  /** A double from this size on is whole, and too large for its difference to cancel. */
  private static final double HUGE = 0x1p52;

  private final FixedPointField field;
  private final int size;

  /** At place·size + x, a digit of entry x. Place 0 is the floor, and the only one with a sign. */
  final long[] digits;

  private FixedPointVector(FixedPointField field, long[] digits) {
    this.field = field;
    this.size = digits.length / (field.places() + 1);
    this.digits = digits;
  }

  static FixedPointVector of(FixedPointField field, List<BigInteger> entries) {
    int places = field.places();
    long[] digits = new long[(places + 1) * entries.size()];
    for (int x = 0; x < entries.size(); x++) {
      long[] limbs = Limbs.split(entries.get(x), DIGIT_BITS, places + 1);
      for (int place = 0; place <= places; place++) {
        digits[place * entries.size() + x] = limbs[places - place];
      }
    }
    return new FixedPointVector(field, carry(digits, entries.size()));
  }

  /** A vector that a {@link FixedPointField} made. */
  public static FixedPointVector from(Vector<BigInteger> vector) {
    return (FixedPointVector) vector;
  }

  /** Brings each digit after the point into [0, 2^28), in place. */
  static long[] carry(long[] digits, int size) {
    for (int i = digits.length - 1; i >= size; i--) {
      digits[i - size] += digits[i] >> DIGIT_BITS;
      digits[i] &= MASK;
    }
    return digits;
  }

  @Override
  public FixedPointField field() {
    return field;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public BigInteger get(int index) {
    long[] limbs = new long[field.places() + 1];
    Arrays.setAll(limbs, i -> digits[(field.places() - i) * size + index]);
    return Limbs.join(limbs, DIGIT_BITS, limbs.length);
  }

  public RationalVector exactly() {
    return RationalVector.of(IntegerVector.of(size, this::get), field.one());
  }

  /** An entry times 2^scale, within one ULP and nearly always the nearest double. */
  public double scaled(int index, int scale) {
    // The leading digits fill at most 53 bits, and at least 25 unless the rest is empty.
    long leading = digits[index];
    int next = index + size;
    int exponent = scale;
    for (; next < digits.length && Math.abs(leading) < 1 << 25; next += size) {
      leading = (leading << DIGIT_BITS) + digits[next];
      exponent -= DIGIT_BITS;
    }
    double rest = 0;
    for (int i = digits.length - size + index; i >= next; i -= size) {
      rest = (rest + (double) digits[i]) / BASE;
    }
    return Math.scalb((double) leading + rest, exponent);
  }

  private boolean isNegative(int index) {
    return digits[index] < 0;
  }

  /** The sum, less 1, as a vector of one entry. */
  public FixedPointVector excess() {
    long[] sum = new long[field.places() + 1];
    sum[0] = -1;
    for (int place = 0; place < sum.length; place++) {
      for (int x = 0; x < size; x++) {
        sum[place] += digits[place * size + x];
      }
    }
    return new FixedPointVector(field, carry(sum, 1));
  }

  /** This vector with its largest entry changed so that the sum is 1. */
  public FixedPointVector summingToOne() {
    int largest = 0;
    for (int x = 1; x < size; x++) {
      largest = isBelow(largest, this, x) ? x : largest;
    }
    long[] excess = excess().digits;
    long[] result = digits.clone();
    for (int place = 0; place < excess.length; place++) {
      result[place * size + largest] -= excess[place];
    }
    return carried(result);
  }

  /** How far each of some finite doubles, cut to this field's places, is above its entry here. */
  public double[] errorsOf(Vector<Double> approximations) {
    double[] entries = DoubleVector.entriesOf(approximations);
    long[] difference = new long[digits.length];
    for (int x = 0; x < size; x++) {
      double rest = Math.abs(entries[x]) < HUGE ? entries[x] : 0;
      for (int i = x; i < difference.length; i += size) {
        long digit = (long) rest;
        difference[i] = digit - digits[i];
        rest = (rest - (double) digit) * BASE;
      }
    }
    FixedPointVector errors = carried(difference);
    double[] result = new double[size];
    for (int x = 0; x < size; x++) {
      result[x] = errors.scaled(x, 0) + (Math.abs(entries[x]) < HUGE ? 0 : entries[x]);
    }
    return result;
  }

  @Override
  public FixedPointVector minus(Vector<BigInteger> other) {
    other.requireSize(size);
    long[] subtrahend = from(other).digits;
    long[] result = new long[digits.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = digits[i] - subtrahend[i];
    }
    return carried(result);
  }

  @Override
  public FixedPointVector subtractedFrom(BigInteger scalar) {
    long[] limbs = Limbs.split(scalar, DIGIT_BITS, field.places() + 1);
    long[] result = new long[digits.length];
    for (int place = 0; place < limbs.length; place++) {
      for (int i = place * size; i < (place + 1) * size; i++) {
        result[i] = limbs[field.places() - place] - digits[i];
      }
    }
    return carried(result);
  }

  @Override
  public FixedPointVector min(Vector<BigInteger> other) {
    other.requireSize(size);
    long[] result = from(other).digits.clone();
    for (int x = 0; x < size; x++) {
      if (isBelow(x, from(other), x)) {
        for (int i = x; i < result.length; i += size) {
          result[i] = digits[i];
        }
      }
    }
    return new FixedPointVector(field, result);
  }

  @Override
  public FixedPointVector positivePart() {
    long[] result = digits.clone();
    for (int x = 0; x < size; x++) {
      for (int i = x; isNegative(x) && i < result.length; i += size) {
        result[i] = 0;
      }
    }
    return new FixedPointVector(field, result);
  }

  @Override
  public FixedPointVector sumsAhead(Ranking ranking) {
    requireSize(ranking.size());
    long[] result = new long[digits.length];
    for (int start = 0; start < result.length; start += size) {
      long running = 0;
      for (int rank = 0; rank < size; rank++) {
        int index = ranking.indexAt(rank);
        int ahead = ranking.countAhead(index);
        result[start + index] = ahead == rank ? running : result[start + ranking.indexAt(ahead)];
        running += digits[start + index];
      }
    }
    return carried(result);
  }

  @Override
  public FixedPointVector concat(Vector<BigInteger> other) {
    FixedPointVector right = from(other);
    long[] result = new long[digits.length + right.digits.length];
    for (int place = 0; place <= field.places(); place++) {
      int start = place * (size + right.size);
      System.arraycopy(digits, place * size, result, start, size);
      System.arraycopy(right.digits, place * right.size, result, start + size, right.size);
    }
    return new FixedPointVector(field, result);
  }

  /** Each term is off by at most {@link FixedPointField#errorOfTerm}. */
  @Override
  protected Vector<BigInteger> contract(Matrix<BigInteger> matrix, int rest) {
    return rest == 1 && matrix instanceof FixedPointMatrix prepared
        ? new FixedPointVector(
            field, carry(prepared.timesRow(digits, field.places()), matrix.columnCount()))
        : super.contract(matrix, rest);
  }

  private boolean isBelow(int index, FixedPointVector other, int otherIndex) {
    for (int start = 0; start < digits.length; start += size) {
      if (digits[start + index] != other.digits[start + otherIndex]) {
        return digits[start + index] < other.digits[start + otherIndex];
      }
    }
    return false;
  }

  private FixedPointVector carried(long[] result) {
    return new FixedPointVector(field, carry(result, size));
  }
}
