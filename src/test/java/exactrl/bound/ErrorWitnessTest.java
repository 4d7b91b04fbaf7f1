package exactrl.bound;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import exactrl.cases.Inputs;
import exactrl.catalog.Definition;
import exactrl.field.Rationals;
import exactrl.tape.Cores;
import exactrl.tape.Space;
import java.util.List;
import org.junit.jupiter.api.Test;

class ErrorWitnessTest {
  private static ErrorWitness at(String x, String body) {
    Definition definition = Cores.definition("x", "", body);
    Space space = Cores.space(definition, Inputs.REAL);
    return ErrorWitness.replay(definition, space.arguments(EXACT, List.of(Rationals.parse(x))))
        .orElseThrow();
  }

  @Test
  void theErrorIsRoundedDownOnEitherSide() {
    // The double 0.1 is 2⁻⁵⁵/5 too large, and the double 0.2 is itself above a fifth.
    double fifth = Math.nextDown(0.2);
    assertThat(at("0.1", "x").error(), is(Math.scalb(fifth, -55)));
    assertThat(at("-0.1", "x").error(), is(Math.scalb(fifth, -55)));
  }

  @Test
  void anOverflowOrAnotherDecisionIsAnInfiniteError() {
    assertThat(at("1e200", "(* x x)").error(), is(Double.POSITIVE_INFINITY));
    assertThat(at("1e-400", "(< 0 x)").error(), is(Double.POSITIVE_INFINITY));
    assertThat(at("1e-300", "(< 0 x)").error(), is(0.0));
  }
}
