package exactrl.field;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShadowFieldTest {
  private final List<Flip> flips = new ArrayList<>();
  private final List<Long> work = new ArrayList<>();
  private final ShadowField field = new ShadowField(flips::add, work::add);

  @Test
  void followsTheExactBranchAndReportsWhereDoublesDoNot() {
    Shadow sum = field.add(of("0.1"), of("0.2"));
    Shadow third = of("0.3");
    assertEquals(new Shadow(Rationals.of(3, 10), 0.30000000000000004), sum);
    assertTrue(field.equal(sum, third));
    assertTrue(field.lessOrEqual(sum, third));
    assertFalse(field.less(third, sum));
    assertEquals(
        List.of(
            new Flip(sum, "==", third, true),
            new Flip(sum, "<=", third, true),
            new Flip(third, "<", sum, false)),
        flips);
  }

  @Test
  void theMarginIsRightMinusLeft() {
    assertEquals(Rationals.of(1, 6), new Flip(of("1/3"), "<", of("1/2"), true).margin());
  }

  @Test
  void workIsTheBitsOfEachExactResult() {
    field.multiply(of("5/2"), of("1/8"));
    assertEquals(List.of(3L + 5L), work);
  }

  private Shadow of(String number) {
    return field.of(Rationals.parse(number));
  }
}
