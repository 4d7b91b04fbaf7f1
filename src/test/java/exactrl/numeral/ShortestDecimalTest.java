package exactrl.numeral;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ShortestDecimalTest {
  @Test
  void theDigitsAreThoseThatAnotherAlgorithmPrints() {
    SplittableRandom random = new SplittableRandom(1);
    long[] digits = new long[1];
    int found = 0;
    for (int i = 0; i < 300_000; i++) {
      double value = draw(random);
      int scale = ShortestDecimal.split(value, digits, 0);
      if (scale != ShortestDecimal.NOT_FOUND) {
        found++;
        assertThat(
            BigDecimal.valueOf(digits[0], scale),
            is(new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros()));
      }
    }
    assertThat(found, greaterThan(150_000));
  }

  /** Any bits, short decimals and their neighbours, and few bits, whose decimals end in ties. */
  private static double draw(SplittableRandom random) {
    long few = random.nextLong() >> random.nextInt(10, 63);
    double decimal = Double.parseDouble(few + "e" + random.nextInt(-25, 3));
    return switch (random.nextInt(5)) {
      case 0 -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(-45, 60));
      case 1 -> decimal;
      case 2 -> Math.nextUp(decimal);
      case 3 -> Math.nextDown(decimal);
      default -> Math.scalb((double) few, random.nextInt(-70, 0));
    };
  }
}
