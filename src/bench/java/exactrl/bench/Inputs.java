package exactrl.bench;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Seeded inputs for the benchmarks. */
final class Inputs {
  static final long EIGHT_DIGITS = 100_000_000;

  private final SplittableRandom random = new SplittableRandom(20270102);

  /** A random distribution whose entries are multiples of 1/denominator. */
  Vector<BigRational> distribution(int size, long denominator) {
    long[] cuts =
        LongStream.concat(random.longs(size - 1, 0, denominator + 1), LongStream.of(0, denominator))
            .sorted()
            .toArray();
    return EXACT.vector(size, i -> Rationals.of(cuts[i + 1] - cuts[i], denominator));
  }

  /** Entries in [0, 1) with eight decimals. */
  Vector<BigRational> decimals(int size) {
    return decimals(size, 8);
  }

  Vector<BigRational> decimals(int size, int digits) {
    long denominator = BigInteger.TEN.pow(digits).longValueExact();
    return EXACT.vector(size, i -> Rationals.of(random.nextLong(denominator), denominator));
  }

  /** A distribution over a denominator from 2 to 12. */
  Vector<BigRational> tiny(int size) {
    return distribution(size, random.nextInt(2, 13));
  }

  Matrix<BigRational> stochastic(int size) {
    return rows(size, x -> distribution(size, EIGHT_DIGITS));
  }

  /** Stays put with probability 0.999, so that it mixes slowly. */
  Matrix<BigRational> lazy(int size) {
    return rows(
        size,
        x ->
            distribution(size, EIGHT_DIGITS / 1000)
                .scale(Rationals.of(1, 1000))
                .plus(EXACT.vector(size, y -> Rationals.of(x == y ? 999 : 0, 1000))));
  }

  /** The linear part of a map on one region: equal row sums, and entries of both signs. */
  Matrix<BigRational> piece(int size) {
    Vector<BigRational> shift =
        distribution(size, EIGHT_DIGITS).minus(distribution(size, EIGHT_DIGITS));
    return rows(
        size,
        x ->
            x < size / 2
                ? distribution(size, EIGHT_DIGITS).plus(shift)
                : distribution(size, EIGHT_DIGITS));
  }

  Bandit bandit(int size) {
    return bandit(size, x -> distribution(size, EIGHT_DIGITS));
  }

  /** State 0 is served first, with a budget of 2/5. */
  static Bandit bandit(int size, IntFunction<Vector<BigRational>> row) {
    return Bandit.of(rows(size, row), rows(size, row), Rationals.of(2, 5))
        .withPriority(EXACT.vector(size, x -> Rationals.of(size - x)));
  }

  static Matrix<BigRational> rows(int size, IntFunction<Vector<BigRational>> row) {
    return EXACT.matrix(IntStream.range(0, size).mapToObj(row).toList());
  }
}
