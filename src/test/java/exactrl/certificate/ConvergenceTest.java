package exactrl.certificate;

import static exactrl.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.field.Rationals;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvergenceTest {
  @ParameterizedTest
  @CsvSource({
    "1, 1/2, 1, 0",
    "2, 0, 1, 1",
    // The bound may equal epsilon, at a power of two steps or between two of them.
    "16, 1/2, 1, 4",
    "32, 1/2, 1, 5",
    "64, 1/2, 1, 6",
    "33, 1/2, 1, 6"
  })
  void theStepsAreTheFewestThatBringTheBoundToEpsilon(
      String c, String rho, String epsilon, BigInteger steps) {
    assertEquals(steps, steps(c, rho, epsilon));
  }

  @Test
  void aBoundThatNeverFallsIsRefused() {
    assertRefused("epsilon: must be positive", () -> steps("2", "1/2", "0"));
    assertRefused("rho: must be at least 0 and below 1", () -> steps("2", "1", "1"));
    assertRefused("rho: must be at least 0 and below 1", () -> steps("2", "-1/2", "1"));
  }

  private static BigInteger steps(String c, String rho, String epsilon) {
    return Convergence.stepsUntil(
        Rationals.parse(c), Rationals.parse(rho), Rationals.parse(epsilon));
  }
}
