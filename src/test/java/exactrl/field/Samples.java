package exactrl.field;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.IntegerVector;
import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded numbers whose sizes crowd around the points where a representation changes. */
final class Samples {
  private static final int[] EDGES = {
    0, 1, 3, 15, 27, 30, 31, 32, 33, 57, 60, 61, 62, 63, 64, 65, 72, 73, 130, 700
  };

  private final Random random;

  Samples(long seed) {
    random = new Random(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  int bits() {
    return EDGES[below(EDGES.length)];
  }

  /** Often the largest magnitude with these bits, or the power of two just past it. */
  BigInteger integer(int bits) {
    BigInteger magnitude =
        switch (below(6)) {
          case 0 -> BigInteger.ZERO;
          case 1 -> BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
          case 2 -> BigInteger.ONE.shiftLeft(Math.max(bits - 1, 0));
          default -> new BigInteger(bits, random);
        };
    return random.nextBoolean() ? magnitude : magnitude.negate();
  }

  BigInteger positive(int bits) {
    return integer(bits).abs().max(BigInteger.ONE);
  }

  /** Not in lowest terms, as users' own values may not be. */
  BigRational rational() {
    BigInteger shared = BigInteger.valueOf(1 + below(6));
    return BigRational.valueOf(integer(bits()).multiply(shared), positive(bits()).multiply(shared));
  }

  Vector<BigRational> vector(int size) {
    return below(4) == 0
        ? EXACT.vector(size, i -> rational())
        : vector(size, bits(), positive(bits()));
  }

  Vector<BigRational> vector(int size, int bits, BigInteger denominator) {
    return RationalVector.of(IntegerVector.of(size, i -> integer(bits)), denominator);
  }

  Matrix<BigRational> matrix(int rows, int columns) {
    int bits = bits();
    BigInteger shared = positive(bits());
    boolean unrelated = below(3) == 0;
    return EXACT.matrix(
        IntStream.range(0, rows)
            .mapToObj(x -> vector(columns, bits, unrelated ? positive(bits) : shared))
            .toList(),
        columns);
  }
}
