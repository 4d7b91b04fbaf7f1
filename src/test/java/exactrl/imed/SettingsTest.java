package exactrl.imed;

import static exactrl.Refusals.assertRefused;
import static exactrl.field.Fields.DOUBLE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.Names;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingsTest {
  private static final Settings<Double> SMALLEST = Settings.of(DOUBLE, 1, 1);

  @Test
  void theLeastOfEachSettingIsAllowed() {
    assertEquals(
        new Settings<>(DOUBLE, 1, 1, 1, 0.0, 0.5, Variant.STATRL),
        SMALLEST.withMaxIter(1).withEpsilon(0.0).withMaxReward(0.5).withVariant(Variant.STATRL));
  }

  @Test
  void anyLessIsRefused() {
    assertRefused("states: must be at least 1", () -> Settings.of(DOUBLE, 0, 1));
    assertRefused("actions: must be at least 1", () -> Settings.of(DOUBLE, 1, 0));
    assertRefused("maxIter: must be at least 1", () -> SMALLEST.withMaxIter(0));
    assertRefused(
        "epsilon: must be a finite number that is not negative",
        () -> SMALLEST.withEpsilon(-Double.MIN_VALUE));
  }

  @Test
  void soIsTooMuch() {
    assertRefused(
        "states: states * actions is 262,146; the limit is 262,144",
        () -> Settings.of(DOUBLE, 2, (1 << 17) + 1));
    assertRefused(
        "states: states * actions * states is 67,125,249; the limit is 67,108,864",
        () -> Settings.of(DOUBLE, (1 << 13) + 1, 1));
    assertRefused(
        "maxIter: the number of sweeps is 1,000,001; the limit is 1,000,000",
        () -> SMALLEST.withMaxIter(1_000_001));
    assertRefused(
        "maxReward: must be a finite number",
        () -> SMALLEST.withMaxReward(Double.POSITIVE_INFINITY));
  }

  @Test
  void variantsAreNamedInLowerCase() {
    assertEquals(Variant.KINF, Variant.parse("kinf"));
    assertEquals(Variant.STATRL, Variant.parse("statrl"));
    assertRefused(
        "variant: " + Names.unknown("variant", "KL", List.of("kinf", "statrl")),
        () -> Variant.parse("KL"));
  }
}
