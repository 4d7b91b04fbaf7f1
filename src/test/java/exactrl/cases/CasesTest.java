package exactrl.cases;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CasesTest {
  private static final List<Profile> PROFILES =
      List.of(Profile.ANY, Profile.PROPER, Profile.ANY.inDoubles(), Profile.PROPER.inDoubles());

  private static List<Arguments<BigRational>> draw(String name, Profile profile, int count) {
    Cases cases = new Cases(profile, 1);
    Definition definition = Catalog.standard().get(name);
    return Stream.generate(() -> cases.arguments(definition)).limit(count).toList();
  }

  private static long count(String name, Predicate<Arguments<BigRational>> edge) {
    return draw(name, Profile.ANY, 200).stream().filter(edge).count();
  }

  @Test
  void casesKeepToTheirProfileAndSmallerOnesStayWellFormed() {
    for (Profile profile : PROFILES) {
      for (Definition definition : Catalog.standard().definitions()) {
        Shrinker shrinker = new Shrinker(definition.parameters(), profile);
        for (Arguments<BigRational> arguments : draw(definition.name(), profile, 30)) {
          assertTrue(profile.admits(definition.parameters(), arguments), arguments::toString);
          if (definition.parameters().stream().noneMatch(p -> p.type() == Type.HISTORY)) {
            definition.apply(arguments);
            shrinker.smaller(arguments).limit(12).forEach(definition::apply);
          }
        }
      }
    }
  }

  @Test
  void equalSeedsGiveEqualCases() {
    assertEquals(draw("rmabLaw", Profile.ANY, 20), draw("rmabLaw", Profile.ANY, 20));
  }

  @Test
  void theEdgesAreCrowded() {
    assertTrue(count("activateFraction", CasesTest::isOnLowerBoundary) >= 20);
    assertTrue(count("activateFraction", a -> ownMass(a).signum() == 0) >= 20);
    assertTrue(count("activateFraction", a -> ownMass(a).signum() < 0) >= 10);
    assertTrue(count("meanFieldMap", a -> a.vector("mass").size() == 0) >= 5);
    assertTrue(count("rmabLaw", a -> a.jointState("from").isEmpty()) >= 10);
  }

  @Test
  void aBoundaryCaseShrinksToOneStateAndUnitNumbers() {
    Definition region = Catalog.standard().get("IsPriorityRegion");
    Predicate<Arguments<BigRational>> fails = a -> isOnLowerBoundary(a) && ownMass(a).signum() > 0;
    Shrinker shrinker = new Shrinker(region.parameters(), Profile.ANY);
    for (Arguments<BigRational> found :
        draw(region.name(), Profile.ANY, 100).stream().filter(fails).toList()) {
      Arguments<BigRational> smallest = shrinker.minimize(found, fails);
      assertEquals(new Value.Numbers<>(EXACT.vectorOf("1")), smallest.get("mass"), found::toString);
      assertEquals(EXACT.zero(), smallest.scalar("alpha"));
    }
  }

  private static BigRational ownMass(Arguments<BigRational> a) {
    return a.vector("mass").get(a.whole("state"));
  }

  private static boolean isOnLowerBoundary(Arguments<BigRational> a) {
    return MeanField.higherPriorityMass(a.vector("priority"), a.vector("mass"), a.whole("state"))
        .equals(a.scalar("alpha"));
  }
}
