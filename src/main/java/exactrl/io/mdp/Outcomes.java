package exactrl.io.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.mdp.Reward;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Adds up the outcomes of one action in one state. */
final class Outcomes {
  private Outcomes() {}

  /**
   * The law of the reward, when outcome i pays values(i) and has a chance in proportion to
   * weights(i).
   */
  static Reward reward(Vector<BigRational> values, Vector<BigRational> weights) {
    RationalVector paid = RationalVector.from(values);
    IntegerVector chances = RationalVector.from(weights).numerators();
    int[] possible =
        IntStream.range(0, weights.size()).filter(i -> chances.signum(i) > 0).toArray();
    if (possible.length == 0) {
      // The row is refused for its probabilities, so its reward is never seen.
      return Reward.of(EXACT.zero());
    }
    BigInteger[] distinct =
        Arrays.stream(possible)
            .mapToObj(paid.numerators()::get)
            .distinct()
            .sorted()
            .toArray(BigInteger[]::new);
    int[] groups =
        Arrays.stream(possible)
            .map(i -> Arrays.binarySearch(distinct, paid.numerators().get(i)))
            .toArray();
    Vector<BigRational> sums = sums(weights.select(possible), groups, distinct.length);
    return new Reward(
        RationalVector.of(IntegerVector.of(distinct.length, i -> distinct[i]), paid.denominator()),
        sums.dividedBy(sums.sum()));
  }

  /** For each group, the sum of the weights that are in it. */
  static Vector<BigRational> sums(Vector<BigRational> weights, int[] groupOfWeight, int groups) {
    RationalVector shared = RationalVector.from(weights);
    BigInteger[] sums = new BigInteger[groups];
    Arrays.fill(sums, BigInteger.ZERO);
    for (int i = 0; i < groupOfWeight.length; i++) {
      sums[groupOfWeight[i]] = sums[groupOfWeight[i]].add(shared.numerators().get(i));
    }
    return RationalVector.of(IntegerVector.of(groups, i -> sums[i]), shared.denominator())
        .reduced();
  }
}
