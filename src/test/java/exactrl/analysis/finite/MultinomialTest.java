package exactrl.analysis.finite;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;

import exactrl.integer.Integers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MultinomialTest {
  private static final int DRAWS = 200_000;
  private static final double[] ROW = {0.03, 0, 0.7, 0.002, 0.268};

  /** The sizes take single arms, inversion, and rejection with and without Stirling's series. */
  @ParameterizedTest
  @ValueSource(ints = {1, 15, 25, 40, 200, 1500})
  void eachStatesCountIsBinomial(int arms) {
    Multinomial.Sampler sampler =
        new Multinomial(ROW, new Binomial(arms)).new Sampler(new SplittableRandom(arms));
    int[][] seen = new int[ROW.length][arms + 1];
    for (int draw = 0; draw < DRAWS; draw++) {
      int[] counts = new int[ROW.length];
      sampler.move(arms, counts);
      assertThat(Arrays.stream(counts).sum(), is(arms));
      for (int y = 0; y < ROW.length; y++) {
        seen[y][counts[y]]++;
      }
    }
    assertThat(seen[1][0], is(DRAWS));
    for (int y : new int[] {0, 2, 3, 4}) {
      // Kolmogorov's statistic passes 2.2 once in 8,000 samples.
      assertThat(Math.sqrt(DRAWS) * largestGap(seen[y], ROW[y]), lessThan(2.2));
    }
  }

  /** Between the distribution function of the counts and the binomial one. */
  private static double largestGap(int[] seen, double p) {
    MathContext digits = MathContext.DECIMAL64;
    int trials = seen.length - 1;
    double gap = 0;
    double largest = 0;
    for (int k = 0; k <= trials; k++) {
      BigDecimal mass =
          new BigDecimal(Integers.binomial(trials, k), digits)
              .multiply(BigDecimal.valueOf(p).pow(k, digits))
              .multiply(BigDecimal.valueOf(1 - p).pow(trials - k, digits));
      gap += (double) seen[k] / DRAWS - mass.doubleValue();
      largest = Math.max(largest, Math.abs(gap));
    }
    return largest;
  }
}
