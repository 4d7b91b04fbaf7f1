package exactrl.analysis.enclosed;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.DoubleArrays.distance;
import static exactrl.enclosure.Rounding.UNIT;
import static exactrl.enclosure.Rounding.addDown;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.divideUp;
import static exactrl.enclosure.Rounding.sumAtMost;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.BallArithmetic.Ball;
import exactrl.enclosure.Interval;
import exactrl.field.Fields;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A proof of how soon a chain forgets its start. A horizon T says that rewards of span s have a
 * bias of span at most 2·s·T. Without a discount, it also says that there is one closed class.
 */
interface Horizon {
  /** Below this, a {@link #descent} is likely to prove more. */
  double LEAST_FORGOTTEN = 0.01;

  /** T for the policy that plays these pairs; not a number if the proof does not hold for it. */
  double of(int[] played);

  /**
   * One for every policy, if each step multiplies the span of a vector by at most τ &lt; 1, so that
   * T = 1/(1 − τ). A discount of τ does so. So do rows that are all within τ of one vector in ℓ¹,
   * since any two are then within 2τ.
   */
  static Optional<Horizon> common(Pairs pairs) {
    double forgotten =
        pairs.isDiscounted()
            ? Interval.of(Fields.EXACT.subtract(BigRational.ONE, pairs.discount)).lo()
            : addDown(1, -distanceToMeanRow(pairs));
    return pairs.isDiscounted() || forgotten > LEAST_FORGOTTEN
        ? Optional.of(played -> divideUp(1, forgotten))
        : Optional.empty();
  }

  /**
   * From heights t that fall, on average, on the way to an anchor. If t − P·t ≥ δ &gt; 0 in every
   * other state, then t is least at the anchor, which is reached within T = (max t − t(anchor))/δ
   * steps on average. A state's bias differs from the anchor's by the rewards less the gain on that
   * way, each at most s in size.
   *
   * <p>The heights are the bias of a reward of −1 in the likeliest state, so δ is that state's
   * mass.
   */
  static Horizon descent(Pairs pairs, ApproximateInverse inverse) {
    int states = pairs.states();
    double[] ones = new double[states];
    Arrays.fill(ones, 1);
    double[] visits = inverse.timesRow(ones);
    int anchor = IntStream.range(0, states).reduce(0, (x, y) -> visits[y] > visits[x] ? y : x);
    double[] heights = Arrays.stream(inverse.column(anchor)).map(entry -> -entry).toArray();
    double height = addUp(Arrays.stream(heights).max().orElseThrow(), -heights[anchor]);
    Ball drift = pairs.balance(heights, 0, 0);
    return played -> {
      double least = Double.MAX_VALUE;
      for (int state = 0; state < states; state++) {
        least = state == anchor ? least : Math.min(least, drift.range(played[state], 0).lo());
      }
      return least > 0 ? divideUp(height, least) : Double.NaN;
    };
  }

  /** At least the largest distance, or else at least 1. Rounding a row moved it by under 2u. */
  private static double distanceToMeanRow(Pairs pairs) {
    double[] mean = new double[pairs.states()];
    for (int pair = 0; pair < pairs.count(); pair++) {
      addMultiple(mean, 1.0 / pairs.count(), pairs.estimates(pair));
    }
    double largest = 0;
    for (int pair = 0; pair < pairs.count() && largest < 1; pair++) {
      largest = Math.max(largest, distance(pairs.estimates(pair), mean));
    }
    return addUp(sumAtMost(largest, mean.length), 2 * UNIT);
  }
}
