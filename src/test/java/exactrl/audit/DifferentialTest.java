package exactrl.audit;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;
import exactrl.field.Field;
import exactrl.field.Flip;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DifferentialTest {
  private static <T> T sum(Field<T> field, Vector<T> inputs) {
    return inputs.sum();
  }

  private static <T> boolean fits(Field<T> field, Vector<T> inputs) {
    return field.lessOrEqual(field.add(inputs.get(0), inputs.get(1)), inputs.get(2));
  }

  private static <T> Vector<T> overDifference(Field<T> field, Vector<T> inputs) {
    return inputs.dividedBy(field.subtract(inputs.get(0), inputs.get(1)));
  }

  @Test
  void theErrorIsSplitBetweenTheInputsAndTheArithmetic() {
    // In units of 2^-54: 0.1 is stored 0.1 high and 0.2 is 0.2 high; their sum is a tie, rounded
    // up.
    RoundingError error =
        Differential.ofScalar(DifferentialTest::sum, EXACT.vectorOf("0.1", "0.2"))
            .error()
            .orElseThrow();
    assertThat(error.ulp(), is(0x1p-54));
    assertThat(error.ulps(), closeTo(0.8, 1e-12));
    assertThat(error.split().orElseThrow().inputs() / error.ulp(), closeTo(0.3, 1e-12));
    assertThat(error.split().orElseThrow().arithmetic() / error.ulp(), is(0.5));
  }

  @Test
  void inputsThatAreDoublesCauseNoError() {
    RoundingError error =
        Differential.ofScalar(DifferentialTest::sum, EXACT.vectorOf("1", "0x1p-60"))
            .error()
            .orElseThrow();
    assertThat(error.split(), is(Optional.of(new RoundingError.Split(0, 0x1p-60))));
  }

  @Test
  void aBrokenTieIsReportedWithItsOperandsAndMargin() {
    Comparison result =
        Differential.ofCondition(DifferentialTest::fits, EXACT.vectorOf("0.1", "0.2", "0.3"));
    Flip flip = result.firstFlip().orElseThrow();
    assertThat(result.exact(), is(new Value.Flag<BigRational>(true)));
    assertThat(result.approximate(), is(new Value.Flag<Double>(false)));
    assertThat(flip.left().exact(), is(Rationals.of(3, 10)));
    assertThat(flip.left().approximate(), is(0.1 + 0.2));
    assertThat(flip.relation(), is("<="));
    assertThat(flip.margin(), is(BigRational.ZERO));
    assertThat(
        Differential.ofCondition(DifferentialTest::fits, EXACT.vectorOf("0.1", "0.2", "0.4"))
            .diverges(),
        is(false));
  }

  @Test
  void aDivisorThatRoundsToZeroIsAnInfiniteErrorAndNoCrash() {
    Comparison result =
        Differential.ofVector(
            DifferentialTest::overDifference, EXACT.vectorOf("1", "1.00000000000000000001"));
    assertThat(result.ulps(), is(Double.POSITIVE_INFINITY));
    assertThat(result.error().orElseThrow().split(), is(Optional.empty()));
  }
}
