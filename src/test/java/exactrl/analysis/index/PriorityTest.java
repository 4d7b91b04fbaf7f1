package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import exactrl.InvalidInputException;
import exactrl.analysis.index.Priority.Source;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PriorityTest {
  private static final String ROWS = "1/2 1/2 0; 0 1/3 2/3; 1 0 0";

  /** Its Whittle indices are its active rewards. */
  private static final Bandit MYOPIC = SmallBandits.of(ROWS, ROWS, "0 0 0", "1 5 1", "1/2");

  @Test
  void equalWhittleIndicesServeTheLowerStateFirst() {
    assertEquals(
        new Priority(Source.WHITTLE, EXACT.vectorOf("2", "3", "1"), List.of(List.of(0, 2)), true),
        Priority.choose(MYOPIC, false));
  }

  @Test
  void givenTiesStayUnlessAskedToBreak() {
    Bandit tied = MYOPIC.withPriority(EXACT.vectorOf("0", "0.5", "0.5"));
    Priority kept = Priority.choose(tied, false);
    assertEquals(
        new Priority(Source.GIVEN, tied.priority().orElseThrow(), List.of(List.of(1, 2)), false),
        kept);
    assertTrue(kept.overspends());
    Priority broken = Priority.choose(tied, true);
    assertEquals(EXACT.vectorOf("1", "3", "2"), broken.values());
    assertFalse(broken.overspends());
  }

  @Test
  void aGivenPriorityWithoutTiesKeepsItsNumbers() {
    Bandit given = MYOPIC.withPriority(EXACT.vectorOf("7", "-1", "0.5"));
    assertEquals(given.priority(), Optional.of(Priority.choose(given, true).values()));
  }

  @Test
  void withoutIndicesTheLpOrderServes() {
    // Nothing moves, so the bound activates half of the arms in state 1 and rests half in state 0.
    Bandit frozen = SmallBandits.of("1 0; 0 1", "1 0; 0 1", "1 0", "0 1", "1/2");
    assertEquals(
        new Priority(Source.LP, EXACT.vectorOf("1", "2"), List.of(), false),
        Priority.choose(frozen, false));
    assertEquals(
        Source.WHITTLE,
        IndexAnalysis.of(frozen, Optional.of(EXACT.zero()), false).priority().source());
  }

  @Test
  void withoutRewardsOrPriorityThereIsNoChoice() {
    Bandit bare = Bandit.of(MYOPIC.p0(), MYOPIC.p1(), MYOPIC.alpha());
    assertEquals(
        "priority",
        assertThrows(InvalidInputException.class, () -> Priority.choose(bare, false)).place());
  }
}
