package exactrl.imed;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.field.Field;
import java.util.List;
import org.junit.jupiter.api.Test;

class IterationWorkTest {
  @Test
  void anExactIterationThatGrowsForEverIsRefusedEarly() {
    assertThat(
        assertThrows(InvalidInputException.class, () -> endless(EXACT)).place(), is("maxIter"));
  }

  @Test
  void doublesDoNotGrowAndRunToTheCap() {
    assertThat(endless(DOUBLE).sweeps(), is(Limits.STEPS));
  }

  /** No change is below an epsilon of 0. */
  private static <T> ValueIteration<T> endless(Field<T> field) {
    return ValueIteration.onModel(
        List.of(field.vectorOf("1"), field.vectorOf("0")),
        List.of(field.matrixOf("1/101 100/101"), field.matrixOf("100/101 1/101")),
        field.zero(),
        Limits.STEPS);
  }
}
