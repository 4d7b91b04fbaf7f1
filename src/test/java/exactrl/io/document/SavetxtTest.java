package exactrl.io.document;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SavetxtTest {
  @Test
  void aPrintIsRecognisedAndItsNeighboursAreNot() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 20_000; i++) {
      // Few bits make exact ties in the twentieth digit.
      long significand = random.nextLong(1, 2L << random.nextInt(53)) * (i % 2 == 0 ? 1 : -1);
      double value = Math.scalb((double) significand, random.nextInt(-100, 30));
      BigDecimal print = new BigDecimal(value).round(new MathContext(19, RoundingMode.HALF_EVEN));
      BigDecimal lastDigit =
          BigDecimal.ONE.scaleByPowerOfTen(print.precision() - print.scale() - 19);
      assertEquals(OptionalDouble.of(value), doubleOf(print));
      assertEquals(OptionalDouble.empty(), doubleOf(print.add(lastDigit)));
      assertEquals(OptionalDouble.empty(), doubleOf(print.subtract(lastDigit)));
    }
  }

  private static OptionalDouble doubleOf(BigDecimal decimal) {
    // Unlike C, Java 17 can print an exponent of one digit.
    return Savetxt.doubleOf(
        String.format(Locale.ROOT, "%.18e", decimal).replaceFirst("e([+-])(\\d)$", "e$10$2"));
  }
}
