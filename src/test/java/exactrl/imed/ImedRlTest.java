package exactrl.imed;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Doubles;
import exactrl.field.Field;
import exactrl.field.Logarithms;
import exactrl.field.PeerFields;
import exactrl.field.Rationals;
import exactrl.field.Real;
import exactrl.field.ShadowField;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ImedRlTest {
  static Stream<Field<?>> fields() {
    return Stream.of(EXACT, DOUBLE, new ShadowField(flip -> {}));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void variantsDifferByTheLogarithmOfTheBound(Field<T> field) {
    for (Variant variant : Variant.values()) {
      ImedRl<T> agent = agent(Settings.of(field, 2, 2).withVariant(variant), "0 0 1 0", "0 1 0 0");
      assertThat(agent.play(0), is(0));
      assertThat(
          agent.index().get(1).approximate(),
          closeTo(variant == Variant.KINF ? 0.852017 : 1.138094, 1e-6));
    }
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void onlyKinfExploresTheSecondAction(Field<T> field) {
    String[] history = {"0 0 1 0", "0 0 1 0", "0 0 1 0", "0 0 1 0", "0 1 1/2 0"};
    Settings<T> settings = Settings.of(field, 2, 2);
    ImedRl<T> kinf = agent(settings, history);
    assertThat(kinf.play(0), is(1));
    assertThat(kinf.index().get(0).approximate(), closeTo(1.3863, 1e-4));
    assertThat(kinf.index().get(1).approximate(), closeTo(1.3106, 1e-4));
    assertThat(agent(settings.withVariant(Variant.STATRL), history).play(0), is(0));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void theOrderOfRewardsBreaksNoTie(Field<T> field) {
    Settings<T> settings =
        Settings.of(field, 1, 2).withMaxReward(field.of(2)).withVariant(Variant.STATRL);
    ImedRl<T> agent = agent(settings, "0 0 0.1 0", "0 0 0.7 0", "0 1 0.7 0", "0 1 0.1 0");
    assertThat(agent.allowedActions(0), is(new Choice(List.of(0, 1), false)));
  }

  @ParameterizedTest
  @MethodSource("fields")
  <T> void aLeaderAtTheBoundMakesOtherIndicesInfinite(Field<T> field) {
    Settings<T> settings = Settings.of(field, 1, 2).withMaxReward(field.of(Rationals.of(1, 2)));
    ImedRl<T> agent = agent(settings, "0 0 1/2 0", "0 1 0 0");
    assertThat(agent.play(0), is(0));
    assertThat(agent.index().stream().map(Real::isInfinite).toList(), is(List.of(false, true)));
  }

  @Test
  void attributesHoldThePseudoObservation() {
    ImedRl<BigRational> agent = agent(Settings.of(EXACT, 2, 2), "0 1 1 1", "0 1 1 0", "0 0 0 1");
    assertThat(agent.stateActionPulls(), is(List.of(List.of(1L, 2L), List.of(0L, 0L))));
    assertThat(agent.stateVisits(), is(List.of(3L, 0L)));
    assertThat(agent.rewards(), is(EXACT.matrixOf("1/4 5/6", "1/2 1/2")));
    assertThat(agent.transitions().get(0), is(EXACT.matrixOf("1/4 3/4", "1/2 1/2")));
    assertThat(
        agent.rewardsDistributions().get(0).get(1),
        is(Map.of(Rationals.of(1, 2), 1L, EXACT.one(), 2L)));
    assertThat(agent.allSelected(), is(List.of(true, false)));
    assertThat(agent.dirac(), is(EXACT.matrixOf("1 0", "0 1")));
    assertThat(agent.s(), is(OptionalInt.of(1)));
  }

  @Test
  void resetForgetsEverything() {
    ImedRl<Double> agent = agent(Settings.of(DOUBLE, 2, 2), "0 0 1 0", "0 1 0 0");
    agent.play(0);
    agent.reset(1);
    ImedRl<Double> fresh = agent(agent.settings());
    assertThat(fresh.s(), is(OptionalInt.empty()));
    fresh.reset(1);
    assertThat(attributes(agent), is(attributes(fresh)));
  }

  @Test
  void aRefusedObservationChangesNothing() {
    ImedRl<Double> agent = agent(Settings.of(DOUBLE, 2, 2), "0 0 1 0");
    List<Object> before = attributes(agent);
    for (double reward : new double[] {Double.NaN, 1.5, Double.NEGATIVE_INFINITY}) {
      assertThrows(InvalidInputException.class, () -> agent.update(0, 1, reward, 1));
    }
    assertThrows(InvalidInputException.class, () -> agent.update(2, 1, 0.0, 1));
    assertThrows(InvalidInputException.class, () -> agent.update(0, -1, 0.0, 1));
    assertThrows(InvalidInputException.class, () -> agent.update(0, 1, 0.0, 2));
    assertThrows(InvalidInputException.class, () -> agent.multinomialImed(0));
    assertThat(attributes(agent), is(before));
  }

  @Test
  void maxRewardBelowThePriorIsRefusedWithTheReason() {
    Settings<Double> settings = Settings.of(DOUBLE, 1, 1);
    assertThat(
        assertThrows(InvalidInputException.class, () -> settings.withMaxReward(0.4)).reason(),
        containsString("pseudo-observation"));
    assertThrows(InvalidInputException.class, () -> settings.withEpsilon(Double.NaN));
    assertThrows(InvalidInputException.class, () -> Settings.of(DOUBLE, 100_000, 2));
  }

  @Test
  void tiesBreakByTheSeed() {
    assertThat(draws(1), is(draws(1)));
    assertThat(draws(1), not(draws(2)));
    assertThat(Set.copyOf(draws(1)), is(Set.of(0, 1, 2)));
  }

  @Test
  void playSaysWhenValueIterationHitItsCap() {
    ImedRl<Double> agent = agent(Settings.of(DOUBLE, 2, 1).withMaxIter(2), "0 0 1 0");
    agent.play(0);
    assertThat(agent.lastIteration().orElseThrow().converged(), is(false));
  }

  @Test
  void aFieldWithoutLogarithmsPlansButHasNoIndex() {
    ImedRl<?> agent = agent(Settings.of(PeerFields.COMMONS, 2, 2), "0 0 1 0", "0 1 0 0");
    assertThat(agent.valueIteration().sweeps(), is(5));
    assertThrows(Logarithms.UnavailableException.class, () -> agent.multinomialImed(0));
  }

  @Test
  void theSkeletonsBarIsExactWhereDoublesCannotTell() {
    // The integers on both sides of e^36 = 4311231547115195.227..., whose squared logarithm is
    // 1296.
    assertThat(Skeleton.threshold(4311231547115195L), is(1296L));
    assertThat(Skeleton.threshold(4311231547115196L), is(1297L));
  }

  @Property(seed = "3", tries = 40)
  void theAgentFollowsTheLiteralFormulas(@ForAll long seed, @ForAll Variant variant) {
    SplittableRandom random = new SplittableRandom(seed);
    int states = random.nextInt(1, 4);
    List<TraceStep> history = new ArrayList<>();
    for (int i = random.nextInt(3, 14); i > 0; i--) {
      int state = i <= 3 ? 0 : random.nextInt(states);
      int action = i <= 3 ? i - 1 : random.nextInt(3);
      history.add(TraceStep.of(state, action, random.nextInt(-1, 5) / 4.0, random.nextInt(states)));
    }
    Settings<Double> settings = Settings.of(DOUBLE, states, 3).withVariant(variant).withMaxIter(3);
    ImedRl<Double> rounded = new ImedRl<>(settings, 0);
    ImedRl<BigRational> exact = new ImedRl<>(settings.map(EXACT, Doubles::exactly), 0);
    for (TraceStep step : history) {
      rounded.update(step.state(), step.action(), step.reward(), step.next());
      exact.update(step.state(), step.action(), Doubles.exactly(step.reward()), step.next());
    }
    LiteralImed literal = new LiteralImed(states, 3, history);
    List<BigRational> phi = exact.phi().toList();
    for (int sweeps = exact.valueIteration().sweeps(); sweeps > 0; sweeps--) {
      phi = literal.sweep(phi);
    }
    assertThat(exact.phi().toList(), is(phi));
    rounded.valueIteration();
    for (int action = 0; action < 3; action++) {
      double index = literal.index(0, action, phi, variant);
      assertThat(exact.multinomialImed(0).get(action).approximate(), closeTo(index, 1e-9));
      assertThat(rounded.multinomialImed(0).get(action).approximate(), closeTo(index, 1e-9));
    }
  }

  @Test
  void boundsNeverChangeWhatTheDoubleAgentMayPlay() {
    for (Worlds world : Worlds.values()) {
      ImedRl<Double> agent = new ImedRl<>(world.settings(), 0);
      for (TraceStep step : world.log(world.settings(), 2000, 7)) {
        List<Integer> allowed = agent.allowedActions(step.state()).actions();
        step.index()
            .ifPresent(
                index ->
                    assertThat(
                        allowed,
                        is(
                            agent.actions().stream()
                                .filter(a -> index.get(a) <= index.smallest())
                                .toList())));
        agent.update(step.state(), step.action(), step.reward(), step.next());
      }
    }
  }

  private static List<Integer> draws(long seed) {
    ImedRl<Double> agent = new ImedRl<>(Settings.of(DOUBLE, 1, 3), seed);
    return IntStream.range(0, 40).mapToObj(i -> agent.play(0)).toList();
  }

  private static List<Object> attributes(ImedRl<?> agent) {
    return List.of(
        agent.rewardsDistributions(),
        agent.transitions(),
        agent.skeleton(),
        agent.allSelected(),
        agent.phi(),
        agent.index().stream().map(Real::approximate).toList(),
        agent.lastIteration(),
        agent.s());
  }

  /** Each observation is "state action reward next". */
  private static <T> ImedRl<T> agent(Settings<T> settings, String... history) {
    ImedRl<T> agent = new ImedRl<>(settings, 0);
    for (String observation : history) {
      String[] parts = observation.split(" ", -1);
      agent.update(
          Integer.parseInt(parts[0]),
          Integer.parseInt(parts[1]),
          settings.field().of(Rationals.parse(parts[2])),
          Integer.parseInt(parts[3]));
    }
    return agent;
  }
}
