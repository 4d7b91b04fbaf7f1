package exactrl.analysis.index;

import static exactrl.analysis.enclosed.HardModels.PRECISIONS;
import static exactrl.analysis.enclosed.HardModels.assertHolds;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.instanceOf;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.arm.Thresholds;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.HardModels;
import exactrl.analysis.enclosed.HardModels.Kind;
import exactrl.analysis.enclosed.Precision;
import exactrl.analysis.index.Indexability.Indexable;
import exactrl.analysis.index.Indexability.Multichain;
import exactrl.analysis.index.Indexability.NonIndexable;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Approximation;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Whatever enclosures answer, the exact path answers too. */
class EnclosedIndicesTest {
  private static final List<String> DISCOUNTS = List.of("1", "1", "1", "0", "0.9", "0.999999");

  @Property(seed = "1", tries = 600, shrinking = ShrinkingMode.OFF)
  void theVerdictIsTheSameAndTheIndicesAreEnclosed(@ForAll Kind kind, @ForAll long seed) {
    HardModels models = new HardModels(kind, seed);
    Arm arm = Arm.of(models.bandit());
    BigRational discount = Rationals.parse(DISCOUNTS.get(Math.floorMod(seed, DISCOUNTS.size())));
    Indexability exact = PriceSweep.run(arm, new TableauPolicy(arm, discount));
    for (Precision precision : PRECISIONS) {
      models
          .unlessInDoubt(() -> PriceSweep.run(arm, new ExactOnDoubt(arm, discount, precision)))
          .ifPresent(verdict -> assertAgrees(verdict, exact, precision));
      Optional<Indexability> enclosed = models.unlessInDoubt(() -> sweep(arm, discount, precision));
      enclosed.ifPresent(verdict -> assertAgrees(verdict, exact, precision));
      Statistics.collect(enclosed.map(it -> it.getClass().getSimpleName()).orElse("doubt"));
    }
    Statistics.coverage(
        seen ->
            List.of("Indexable", "NonIndexable", "Multichain", "doubt")
                .forEach(outcome -> seen.check(outcome).count(count -> count > 3)));
  }

  @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
  void theLpHasTheSameVertexAndOrder(
      @ForAll Kind kind, @ForAll long seed, @ForAll boolean usesIndices) {
    HardModels models = new HardModels(kind, seed);
    Bandit bandit = models.bandit();
    LpBound exact = LpBound.of(bandit);
    List<Arm> arms = List.of(Arm.of(bandit));
    Optional<Thresholds> byIndex =
        Priority.byIndex(Whittle.average(bandit))
            .filter(order -> usesIndices)
            .map(order -> new Thresholds(bandit.withPriority(order.values()), arms));
    for (Precision precision : PRECISIONS) {
      models
          .unlessInDoubt(
              () -> EnclosedLp.solve(bandit.classes(), arms, bandit.alpha(), byIndex, precision))
          .ifPresent(
              bound -> {
                assertHolds(
                    List.of(bound.value(), bound.price()),
                    bound.radius(),
                    List.of(exact.value(), exact.price()));
                assertHolds(bound.active().toList(), bound.radius(), exact.active().toList());
                assertHolds(bound.passive().toList(), bound.radius(), exact.passive().toList());
                assertThat(bound.order(), is(exact.order()));
              });
    }
  }

  @Test
  void twinStatesTieAndNearTwinsNeedMoreBits() {
    Arm twins = twins("1");
    Indexability exact = PriceSweep.run(twins, new TableauPolicy(twins, BigRational.ONE));
    PRECISIONS.forEach(it -> assertAgrees(sweep(twins, BigRational.ONE, it), exact, it));
    Arm nearly = twins("1.000000000000000000000000000000000001");
    assertThrows(Doubt.class, () -> sweep(nearly, BigRational.ONE, PRECISIONS.get(0)));
    List<WhittleIndex> indices =
        ((Indexable) sweep(nearly, BigRational.ONE, PRECISIONS.get(1))).indices();
    assertThat(indices.get(1).compareTo(indices.get(0)), is(1));
  }

  /** Beliefs that are rounded to hundredths soon stop changing, which ties states that differ. */
  @Test
  void tiesInALongChainAreSettledWithoutTheTableau() {
    int states = 30;
    Vector<BigRational> good =
        EXACT.vector(
            states,
            x ->
                Rationals.of(
                    Math.round(45 + Math.pow(0.6, x / 2 + 1) * (x % 2 == 1 ? 55 : -45)), 100));
    List<Vector<BigRational>> rows = Identity.matrix(EXACT, states).rows();
    Matrix<BigRational> wait =
        EXACT.matrix(
            IntStream.range(0, states)
                .mapToObj(x -> rows.get(Math.min(x + 2, states - 1)))
                .toList());
    Matrix<BigRational> look =
        EXACT.matrix(
            good.toList().stream()
                .map(p -> rows.get(0).plus(rows.get(1).minus(rows.get(0)).scale(p)))
                .toList());
    Bandit bandit = Bandit.of(wait, look, Rationals.of(7, 10)).withRewards(good.minus(good), good);
    Arm arm = Arm.of(bandit);
    Precision precision = PRECISIONS.get(0);

    assertThrows(Doubt.class, () -> sweep(arm, BigRational.ONE, precision));
    assertAgrees(
        PriceSweep.run(arm, new ExactOnDoubt(arm, BigRational.ONE, precision)),
        Whittle.average(bandit),
        precision);
    assertThat(
        EnclosedLp.solve(
                bandit.classes(), List.of(arm), bandit.alpha(), Optional.empty(), precision)
            .order(),
        is(LpBound.of(bandit).order()));
  }

  /** A copy of a state that nothing leads to has no mass, which moves it in the LP's order. */
  @Property(seed = "2", tries = 200, shrinking = ShrinkingMode.OFF)
  void copiesOfStatesKeepTheExactOrders(@ForAll Kind kind, @ForAll long seed) {
    Bandit bandit = withCopiesInFront(new HardModels(kind, seed).bandit());
    Arm arm = Arm.of(bandit);
    Precision precision = PRECISIONS.get(0);
    try {
      assertAgrees(sweep(arm, BigRational.ONE, precision), Whittle.average(bandit), precision);
      LpBound bound =
          EnclosedLp.solve(
              bandit.classes(), List.of(arm), bandit.alpha(), Optional.empty(), precision);
      assertThat(bound.order(), is(LpBound.of(bandit).order()));
      Statistics.collect(true);
    } catch (Doubt doubt) {
      // For one, the budget may run out among the copies.
      Statistics.collect(false);
    }
    Statistics.coverage(seen -> seen.check(true).percentage(share -> share > 40));
  }

  private static Bandit withCopiesInFront(Bandit bandit) {
    int[] from = IntStream.range(-2, bandit.states()).map(x -> Math.max(x, 0)).toArray();
    int[] to = IntStream.range(-2, bandit.states()).map(x -> Math.max(x, Vector.NONE)).toArray();
    UnaryOperator<Matrix<BigRational>> copied =
        chain -> EXACT.matrix(IntStream.of(from).mapToObj(x -> chain.row(x).select(to)).toList());
    Bandit.Rewards rewards = bandit.rewards().orElseThrow();
    return Bandit.of(copied.apply(bandit.p0()), copied.apply(bandit.p1()), bandit.alpha())
        .withRewards(rewards.r0().select(from), rewards.r1().select(from));
  }

  private static Arm twins(String secondReward) {
    return Arm.of(
        SmallBandits.of(
            "0.1 0.2 0.7; 0.1 0.2 0.7; 0.3 0.3 0.4",
            "0.5 0.4 0.1; 0.5 0.4 0.1; 0.6 0.1 0.3",
            "0 0 0",
            "1 " + secondReward + " 3",
            "1/2"));
  }

  private static Indexability sweep(Arm arm, BigRational discount, Precision precision) {
    return PriceSweep.run(arm, new FilteredPolicy(arm, discount, precision));
  }

  private static void assertAgrees(Indexability enclosed, Indexability exact, Precision precision) {
    assertThat(enclosed, instanceOf(exact.getClass()));
    if (enclosed instanceof Indexable found) {
      List<WhittleIndex> expected = ((Indexable) exact).indices();
      for (int x = 0; x < expected.size(); x++) {
        WhittleIndex index = found.indices().get(x);
        assertEncloses(index.approximation(), expected.get(x).approximation(), precision);
        for (int y = 0; y < x; y++) {
          assertThat(
              index.compareTo(found.indices().get(y)),
              is(expected.get(x).compareTo(expected.get(y))));
        }
      }
    } else if (enclosed instanceof Multichain found) {
      Multichain expected = (Multichain) exact;
      assertThat(found.activeStates(), is(expected.activeStates()));
      assertThat(found.closedClasses(), is(expected.closedClasses()));
      assertEncloses(found.price(), expected.price(), precision);
    } else {
      assertThat((NonIndexable) enclosed, is(exact));
    }
  }

  private static void assertEncloses(
      Optional<Approximation> enclosed, Optional<Approximation> exact, Precision precision) {
    assertThat(enclosed.isPresent(), is(exact.isPresent()));
    enclosed.ifPresent(
        number -> {
          assertHolds(
              List.of(number.centre()), number.radius(), List.of(exact.orElseThrow().centre()));
          assertThat(precision.digits().areKnown(number), is(true));
        });
  }
}
