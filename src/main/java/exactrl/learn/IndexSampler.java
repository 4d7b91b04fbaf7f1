package exactrl.learn;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Draws indices from an exact distribution, each within 2^-62 of its probability. */
final class IndexSampler {
  private static final int BITS = 62;

  private final int[] outcomes;
  private final long[] thresholds;

  IndexSampler(Vector<BigRational> distribution) {
    RationalVector weights = RationalVector.from(distribution);
    outcomes =
        IntStream.range(0, weights.size())
            .filter(i -> weights.numerators().signum(i) > 0)
            .toArray();
    thresholds = new long[outcomes.length];
    BigInteger sum = BigInteger.ZERO;
    for (int k = 0; k < outcomes.length; k++) {
      sum = sum.add(weights.numerators().get(outcomes[k]));
      thresholds[k] = sum.shiftLeft(BITS).divide(weights.denominator()).longValueExact();
    }
  }

  int draw(SplittableRandom random) {
    long ticket = random.nextLong() >>> (Long.SIZE - BITS);
    int k = 0;
    while (ticket >= thresholds[k]) {
      k++;
    }
    return outcomes[k];
  }
}
