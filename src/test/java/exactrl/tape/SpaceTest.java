package exactrl.tape;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import exactrl.cases.Inputs;
import exactrl.enclosure.Interval;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpaceTest {
  private static final double MAX = Double.MAX_VALUE;

  private static Space space(String pre, Inputs inputs) {
    return Cores.space(Cores.definition("x y", pre, "x"), inputs);
  }

  @Test
  void theRangeOfRealsIsRoundedOutward() {
    // The double 0.1 is above a tenth, and the double 0.3 is below three.
    assertThat(
        space("(<= 0.1 x 0.3)", Inputs.REAL).reals(0),
        is(new Interval(Math.nextDown(0.1), Math.nextUp(0.3))));
    assertThat(space("", Inputs.REAL).reals(0), is(Interval.WHOLE));
  }

  @Test
  void aRealMayRoundToADoubleOutsideItsRange() {
    String pre = "(<= 0.3 x 0.4) (< 1 y 2)";
    assertThat(
        List.of(space(pre, Inputs.REAL).box()),
        contains(new Interval(0.3, 0.4), new Interval(1, 2)));
    assertThat(
        List.of(space(pre, Inputs.DOUBLE).box()),
        contains(
            new Interval(Math.nextUp(0.3), Math.nextDown(0.4)),
            new Interval(Math.nextUp(1.0), Math.nextDown(2.0))));
  }

  @Test
  void aRangeMayHoldOneDoubleOrNone() {
    Space space = space("(== x 0.5) (== y 0.1)", Inputs.DOUBLE);
    assertThat(space.doubles(0), is(Interval.of(0.5)));
    assertTrue(space.doubles(1).isEmpty());
  }

  @Test
  void onlyRealsCanOverflow() {
    String pre = "(<= 0 x 1) (<= -1e400 y 1e400)";
    assertThat(space(pre, Inputs.REAL).overflowing(), contains(1));
    assertThat(space(pre, Inputs.DOUBLE).overflowing(), is(empty()));
    assertThat(space(pre, Inputs.DOUBLE).doubles(1), is(new Interval(-MAX, MAX)));
  }

  @Test
  void onlyTwoOppositeInequalitiesMakeAnEquation() {
    Space slab = space("(<= 1 (+ x y) 2)", Inputs.REAL);
    assertThat(slab.equations(), is(empty()));
    assertThat(slab.inequalities(), hasSize(2));
    Space line = space("(== (+ x y) 1)", Inputs.REAL);
    assertThat(line.equations(), hasSize(1));
    assertThat(line.inequalities(), is(empty()));
    assertTrue(slab.isConstrained() && line.isConstrained());
    assertFalse(space("(<= 0 x 1)", Inputs.REAL).isConstrained());
  }
}
