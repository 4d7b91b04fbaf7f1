package exactrl.claim;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.both;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import exactrl.audit.RoundingError;
import exactrl.cases.Profile;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.claim.RoundingSearch.Finding;
import exactrl.claim.language.Sort;
import exactrl.define.TextDefinition;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RoundingSearchTest {
  private static Definition ofXy(String value, String... requirements) {
    return TextDefinition.named("f")
        .argument(Sort.SCALAR, "x", "y")
        .requires(requirements)
        .value(value)
        .compile(Catalog.standard());
  }

  private static RoundingSearch search(Definition definition) {
    return RoundingSearch.of(definition, Profile.usualFor(definition), 300, 0, 2);
  }

  private static RoundingError error(Optional<Finding> finding) {
    return finding.orElseThrow().comparison().error().orElseThrow();
  }

  @Test
  void theClimbLinesUpEveryRounding() {
    // At x = y = 3 each input is off by 2^-52, which counts 3 times, and the product by 2^-50.
    RoundingSearch found = search(ofXy("x * y", "1 <= x <= 3", "1 <= y <= 3"));
    assertThat(error(found.worstAbsolute()).absolute() / 0x1p-52, closeTo(9.95, 0.05));
    assertThat(error(found.worst()).arithmeticUlps(), closeTo(0.5, 0.005));
  }

  @Test
  void roundedInputsAreNotBlamedOnTheArithmetic() {
    // Sterbenz: this difference of doubles is exact, whatever rounding x and y did to it.
    RoundingSearch found = search(ofXy("x - y", "1000 <= x <= 1001", "1000 <= y <= 1001"));
    assertThat(found.worst(), is(Optional.empty()));
    assertThat(
        error(found.worstAbsolute()).absolute() / 0x1p-43,
        both(greaterThan(0.99)).and(lessThanOrEqualTo(1.0)));
  }

  @Test
  void aFlipThatDoesLittleHarmIsNotRounding() {
    Definition step =
        ofXy("if x < y then 1 else 1 + 1e-14", "1 <= x <= 1 + 1e-15", "y == 1 + 5e-16");
    assertThat(error(search(step).worstAbsolute()).absolute(), lessThan(0x1p-52));
  }

  @Test
  void theClimbStaysOnTheSimplex() {
    Definition map = Catalog.standard().get("meanFieldMap");
    RoundingSearch found = RoundingSearch.of(map, Profile.PROPER, 500, 1, 2);
    assertThat(
        Profile.PROPER.admits(map.parameters(), found.worst().orElseThrow().arguments()), is(true));
    assertThat(error(found.worst()).arithmeticUlps(), greaterThan(6.0));
  }

  @Test
  void requirementsOfItsOwnReplaceTheProperProfile() {
    assertThat(Profile.usualFor(ofXy("x", "x > 0")), is(Profile.ANY));
    assertThat(Profile.usualFor(ofXy("x")), is(Profile.PROPER));
  }
}
