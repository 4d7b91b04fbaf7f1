package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Random choices and single numbers. A dyadic number is a small multiple of 2⁻⁴⁸, so that the sums
 * which put a case on an edge are still doubles.
 */
final class Dice {
  private static final List<Long> SMALL = List.of(2L, 2L, 3L, 4L, 4L, 5L, 6L, 7L, 10L, 10L, 12L);
  private static final List<Long> SMALL_DYADIC = List.of(2L, 4L, 4L, 8L, 8L, 16L);
  private static final List<Long> LARGE = List.of(100L, 1_000_003L, 10_000_000_000_000L);
  private static final List<Long> LARGE_DYADIC = List.of(1L << 10, 1L << 32, 1L << 40);

  /** Leaves room below the largest double for a few doublings. */
  private static final int MOST_EXPONENT = 1000;

  /** What the numbers are for. */
  enum Style {
    USUAL,
    /** Near misses are common, and as near as the field allows, to catch any tolerance. */
    NEAR_MISSES,
    /** Short numbers only, which keep a large case quick. */
    SHORT
  }

  private final SplittableRandom random;
  private final boolean dyadic;
  private final Style style;

  static Dice of(Profile profile, long seed) {
    return new Dice(new SplittableRandom(seed), profile.dyadic(), Style.USUAL);
  }

  private Dice(SplittableRandom random, boolean dyadic, Style style) {
    this.random = random;
    this.dyadic = dyadic;
    this.style = style;
  }

  Dice in(Style other) {
    return new Dice(random, dyadic, other);
  }

  boolean is(Style other) {
    return style == other;
  }

  SplittableRandom split() {
    return random.split();
  }

  /** Whether to miss an edge narrowly, which usually has this chance. */
  boolean nearMiss(int percent) {
    return chance(is(Style.NEAR_MISSES) ? 60 : percent);
  }

  /** A size in this range: often the largest, and otherwise uniform in its logarithm. */
  int large(int least, int most) {
    double ratio = (double) most / least;
    return chance(60) ? most : (int) (least * StrictMath.pow(ratio, random.nextDouble()));
  }

  boolean chance(int percent) {
    return below(100) < percent;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  long upTo(long most) {
    return random.nextLong(most + 1);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  List<Integer> permutation(int size) {
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      order.add(below(i + 1), i);
    }
    return order;
  }

  long denominator() {
    return is(Style.SHORT) || chance(85) ? smallDenominator() : pick(dyadic ? LARGE_DYADIC : LARGE);
  }

  /** A number in [0, 1]. */
  BigRational share() {
    return shareOf(denominator());
  }

  BigRational smallShare() {
    return shareOf(smallDenominator());
  }

  /** A positive number that a tolerance would swallow. */
  BigRational tiny() {
    if (is(Style.NEAR_MISSES)) {
      return Rationals.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(dyadic ? 48 : 200));
    }
    return Rationals.of(
        1, dyadic ? 1L << 40 : chance(70) ? 10_000_000_000_000L : 1_000_000_000_000_000_000L);
  }

  BigRational signed(BigRational number) {
    return chance(50) ? number : EXACT.negate(number);
  }

  BigRational rational() {
    return switch (is(Style.NEAR_MISSES) && chance(25) ? 5 : below(12)) {
      case 0, 1 -> EXACT.zero();
      case 2 -> EXACT.one();
      case 3, 4 -> EXACT.of(below(7) - 3);
      case 5 -> chance(50) ? signed(tiny()) : EXACT.add(EXACT.one(), share());
      case 6, 7 -> EXACT.negate(share());
      default -> share();
    };
  }

  /** A number in a range that is not empty: at an end, next to one, or anywhere between. */
  BigRational within(Range range) {
    Optional<BigRational> lower = range.lower().map(Range.End::value);
    Optional<BigRational> upper = range.upper().map(Range.End::value);
    boolean upward = upper.isEmpty() || (lower.isPresent() && chance(50));
    BigRational from = (upward ? lower : upper).orElse(EXACT.zero());
    BigRational width =
        range.isBounded() ? EXACT.subtract(upper.get(), lower.get()) : reachFrom(from);
    BigRational span = upward ? width : EXACT.negate(width);
    BigRational drawn = EXACT.add(from, EXACT.multiply(span, position()));
    BigRational middle = EXACT.add(from, EXACT.divide(span, EXACT.of(2)));
    return Stream.of(dyadic ? nearestDouble(drawn) : drawn, drawn, middle)
        .filter(range::contains)
        .findFirst()
        .orElse(from);
  }

  /** The width that stands in for a range with one end: up to 32 times that end's size, or 1's. */
  private BigRational reachFrom(BigRational end) {
    int exponent = Math.min(Math.max(0, Math.getExponent(Doubles.nearest(end))), MOST_EXPONENT);
    return Doubles.exactly(Math.scalb(1.0, exponent + below(6)));
  }

  /** How far to go from one end of a range to the other. */
  private BigRational position() {
    return switch (is(Style.SHORT) ? 0 : below(10)) {
      case 0, 1, 2 -> smallShare();
      case 3 -> tiny();
      // Uniform in the logarithm, for a range that spans many orders of magnitude.
      case 4 -> Doubles.exactly(Math.scalb(random.nextDouble(), -below(Long.SIZE)));
      default -> Doubles.exactly(random.nextDouble());
    };
  }

  private static BigRational nearestDouble(BigRational number) {
    double nearest = Doubles.nearest(number);
    return Double.isFinite(nearest) ? Doubles.exactly(nearest) : number;
  }

  private long smallDenominator() {
    return pick(dyadic ? SMALL_DYADIC : SMALL);
  }

  private BigRational shareOf(long parts) {
    return Rationals.of(upTo(parts), parts);
  }
}
