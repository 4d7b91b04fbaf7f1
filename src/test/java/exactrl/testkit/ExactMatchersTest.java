package exactrl.testkit;

import static exactrl.field.Fields.EXACT;
import static exactrl.testkit.ExactMatchers.exactly;
import static exactrl.testkit.ExactMatchers.isDistribution;
import static exactrl.testkit.ExactMatchers.withinUlps;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import org.hamcrest.Matcher;
import org.hamcrest.StringDescription;
import org.junit.jupiter.api.Test;

class ExactMatchersTest {
  private static <T> String mismatch(T actual, Matcher<T> matcher) {
    assertFalse(matcher.matches(actual));
    StringDescription description = new StringDescription();
    matcher.describeMismatch(actual, description);
    return description.toString();
  }

  @Test
  void numbersAreComparedByValue() {
    assertThat(BigRational.valueOf(2, 4), exactly("0.5"));
    assertEquals("was 1/3, which is 1/6 too small", mismatch(Rationals.of(1, 3), exactly("1/2")));
  }

  @Test
  void aVectorsMismatchNamesTheEntry() {
    assertEquals(
        "entry 1 was 3, which is 1 too large",
        mismatch(EXACT.vectorOf("1", "3"), exactly(EXACT.vectorOf("1", "2"))));
    assertEquals("had the size 0, not 1", mismatch(EXACT.vectorOf(), exactly(EXACT.vectorOf("1"))));
  }

  @Test
  void ulpsAreMeasuredFromTheExactValue() {
    // 3/10 is 5404319552844595.2 ULPs of 2^-54, and 0.1 + 0.2 is 5404319552844596 of them.
    BigRational exact = Rationals.parse("0.3");
    assertThat(0.3, withinUlps(0.5, exact));
    assertThat(0.1 + 0.2, withinUlps(1, exact));
    assertEquals(
        "was 0.30000000000000004, which is 0.8 ULPs too large",
        mismatch(0.1 + 0.2, withinUlps(0.5, exact)));
    assertEquals("was nan", mismatch(Double.NaN, withinUlps(1, exact)));
  }

  @Test
  void aDistributionsMismatchNamesTheDefect() {
    assertThat(EXACT.vectorOf("1/3", "0", "2/3"), isDistribution());
    assertEquals(
        "the sum was 4/5, which is 1/5 too small, in [1/5, 3/5]",
        mismatch(EXACT.vectorOf("1/5", "3/5"), isDistribution()));
    assertEquals(
        "entry 1 was -1, in [2, -1]", mismatch(EXACT.vectorOf("2", "-1"), isDistribution()));
  }
}
