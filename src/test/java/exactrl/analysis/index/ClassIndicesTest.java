package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.AnalysisOptions;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.arm.Thresholds;
import exactrl.analysis.enclosed.Precision;
import exactrl.analysis.finite.FiniteSystem;
import exactrl.analysis.index.Indexability.Indexable;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.RandomClasses;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassIndicesTest {
  private static final BigRational ALPHA = Rationals.of(37, 101);

  @Test
  void twoIdenticalClassesBehaveAsOne() {
    for (int seed = 0; seed < 5; seed++) {
      Bandit one = RandomClasses.kind(new Random(seed), 3, true).withAlpha(ALPHA);
      Bandit two = Bandit.ofClasses(List.of(one, one), EXACT.vectorOf("1/3", "2/3"), ALPHA);
      AnalysisOptions options = AnalysisOptions.DEFAULT.withArms(4);
      BanditAnalysis plain = BanditAnalysis.of(one, options);
      BanditAnalysis split = BanditAnalysis.of(two, options);
      List<WhittleIndex> twice = new ArrayList<>(indices(Whittle.average(one)));
      twice.addAll(indices(Whittle.average(one)));
      assertThat(indices(split.indices().indexability().orElseThrow()), is(twice));
      assertThat(split.lpBound(), is(plain.lpBound()));
      assertThat(split.dynamics().ugap(), is(plain.dynamics().ugap()));
      Vector<BigRational> mass = split.dynamics().fixedPoints().get(0).mass();
      assertThat(
          mass.slice(0, 3).plus(mass.slice(3, 6)),
          is(plain.dynamics().fixedPoints().get(0).mass()));
      assertThat(reward(split), closeTo(reward(plain), 1e-12));
    }
  }

  /** Each class's own bound is concave in its budget, so a search finds the best division. */
  @Test
  void theBoundDividesTheBudgetBestBetweenTheClasses() {
    for (int seed = 0; seed < 6; seed++) {
      Random random = new Random(seed);
      Bandit first = RandomClasses.kind(random, 3, seed % 2 == 0);
      Bandit second = RandomClasses.kind(random, 2, seed % 2 == 0);
      double low = 0;
      double high = 1;
      while (high - low > 1e-7) {
        double third = (high - low) / 3;
        if (divided(first, second, low + third) < divided(first, second, high - third)) {
          low += third;
        } else {
          high -= third;
        }
      }
      Bandit both =
          Bandit.ofClasses(
              List.of(first, second), EXACT.vectorOf("1/4", "3/4"), Rationals.of(1, 2));
      assertThat(
          Doubles.nearest(LpBound.of(both).value()), closeTo(divided(first, second, low), 1e-6));
    }
  }

  @Test
  void enclosuresHoldTheExactBoundAndItsOrder() {
    for (int seed = 0; seed < 10; seed++) {
      Bandit bandit = RandomClasses.of(seed, 6, true).withAlpha(ALPHA);
      LpBound exact = LpBound.of(bandit);
      List<Arm> arms = Arm.of(bandit).byClass(bandit.classes());
      boolean usesIndices = seed % 2 == 0;
      LpBound enclosed =
          EnclosedLp.solve(
              bandit.classes(),
              arms,
              ALPHA,
              Priority.byIndex(Whittle.average(bandit))
                  .filter(order -> usesIndices)
                  .map(order -> new Thresholds(bandit.withPriority(order.values()), arms)),
              new Precision(Digits.DEFAULT, Digits.DEFAULT.bits()));
      Vector<BigRational> errors = numbers(enclosed).minus(numbers(exact)).abs();
      assertThat(EXACT.lessOrEqual(errors.largest(), enclosed.radius()), is(true));
      assertThat(enclosed.order(), is(exact.order()));
    }
  }

  @Test
  void indicesOfTwoClassesThatDifferPastTheDigitsKeepTheirOrder() {
    // With rows this long, the indices come from enclosures.
    Bandit dense = RandomClasses.kind(new Random(1), 24, true);
    Vector<BigRational> nudge =
        EXACT.vector(24, y -> Rationals.parse(y == 0 ? "1e-190" : y == 1 ? "-1e-190" : "0"));
    Bandit kind =
        Bandit.of(
                EXACT.matrix(dense.p0().rows().stream().map(nudge::plus).toList()),
                dense.p1(),
                ALPHA)
            .withRewards(dense.rewards().orElseThrow().r0(), dense.rewards().orElseThrow().r1());
    assertThat(
        indices(Whittle.of(kind, Optional.empty(), Accuracy.of(Digits.DEFAULT)))
            .get(0)
            .radius()
            .signum(),
        is(1));
    Bandit.Rewards paid = kind.rewards().orElseThrow();
    Bandit better =
        kind.withRewards(
            paid.r0(), paid.r1().plus(EXACT.vector(24, x -> Rationals.parse("1e-60"))));
    Bandit both = Bandit.ofClasses(List.of(kind, better), EXACT.vectorOf("1/2", "1/2"), ALPHA);
    List<WhittleIndex> indices =
        indices(Whittle.of(both, Optional.empty(), Accuracy.of(Digits.DEFAULT)));
    for (int x = 0; x < 24; x++) {
      assertThat(indices.get(24 + x).compareTo(indices.get(x)) > 0, is(true));
    }
  }

  /** Arithmetic leaves a row over a long denominator, which turns the copy alone to enclosures. */
  @Test
  void equalClassesTieHoweverTheirRowsWereComputed() {
    Bandit kind = RandomClasses.kind(new Random(2), 8, true).withAlpha(ALPHA);
    Vector<BigRational> tiny = EXACT.vector(8, y -> Rationals.parse("1e-190"));
    Bandit.Rewards paid = kind.rewards().orElseThrow();
    Bandit copy =
        Bandit.of(
                EXACT.matrix(kind.p0().rows().stream().map(r -> r.plus(tiny).minus(tiny)).toList()),
                kind.p1(),
                ALPHA)
            .withRewards(paid.r0(), paid.r1());
    Bandit both = Bandit.ofClasses(List.of(kind, copy), EXACT.vectorOf("1/2", "1/2"), ALPHA);
    List<Integer> inPairs =
        Priority.choose(kind, false).order().stream().flatMap(x -> Stream.of(x, x + 8)).toList();
    assertThat(Priority.choose(both, false).order(), is(inPairs));
  }

  /** The bound if the first class, a quarter of the arms, activates this share of its own. */
  private static double divided(Bandit first, Bandit second, double share) {
    BigRational own = Doubles.exactly(share);
    BigRational rest = EXACT.divide(EXACT.subtract(EXACT.of(2), own), EXACT.of(3));
    return Doubles.nearest(LpBound.of(first.withAlpha(own)).value()) / 4
        + Doubles.nearest(LpBound.of(second.withAlpha(rest)).value()) * 3 / 4;
  }

  private static Vector<BigRational> numbers(LpBound bound) {
    return bound
        .active()
        .concat(bound.passive())
        .concat(EXACT.vector(List.of(bound.value(), bound.price())));
  }

  private static List<WhittleIndex> indices(Indexability verdict) {
    return ((Indexable) verdict).indices();
  }

  private static double reward(BanditAnalysis analysis) {
    return Doubles.nearest(
        ((FiniteSystem) analysis.finite().results().get(0)).earnings().orElseThrow().reward());
  }
}
