package exactrl.claim;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Catalog;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.Sort;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A proof covers a variable only if its forms are all there. */
class VariableRangeTest {
  /** With 3 states, 4 arms and 2 actions: C(6, 2) configurations, and 18 kinds of observation. */
  @ParameterizedTest
  @CsvSource({
    "STATE, 3",
    "ARM, 4",
    "ACTION, 2",
    "BOOLEAN, 2",
    "COUNT, 6",
    "JOINT_STATE, 81",
    "CONFIGURATION, 15",
    "HISTORY, 343",
    "POLICY, 1"
  })
  void theFormsAreDistinctValidAndAsManyAsThereAre(Sort sort, int expected) {
    VariableRange range = new VariableRange(sort, new Shape(3, 4, 2), new Scope(3, 4, 2, 5, 2, 3));
    Set<Value<BigRational>> values = new HashSet<>();
    for (int form = 0; form < range.forms(); form++) {
      Value<BigRational> value = range.value(form, EXACT, EXACT::one);
      assertThat(value.toString(), range.contains(value), is(true));
      values.add(value);
    }
    assertThat(values, hasSize(expected));
  }

  /**
   * Four numbers give 4² vectors at 2 states, of which (1, 0), (0, 1), (½, ½) are distributions.
   */
  @Test
  void theGridHoldsEveryCaseThatTheHypothesesAllow() {
    Claim claim =
        Claim.named("grid")
            .forall(Sort.VECTOR, "m")
            .forall(Sort.SCALAR, "a")
            .forall(Sort.STATE, "x")
            .assume("IsDist(m)")
            .show("true");
    Batch grid =
        Grid.finest(new Subject(claim, Catalog.standard()), new Shape(2, 0, 0), 24).orElseThrow();
    Set<List<Integer>> seen = new HashSet<>();
    int[] at = new int[3];
    for (int i = 0; i < grid.cases(); i++) {
      grid.cursor().next(at);
      seen.add(List.of(at[0], at[1], at[2]));
    }
    assertThat(grid.choices().stream().map(List::size).toList(), is(List.of(3, 4, 2)));
    assertThat(seen, hasSize(24));
  }
}
