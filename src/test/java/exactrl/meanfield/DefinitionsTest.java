package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.PeerFields.COMMONS;
import static exactrl.field.PeerFields.exact;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Cases;
import exactrl.cases.Profile;
import exactrl.field.Matrix;
import exactrl.field.PeerFields;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** The fast definitions equal the {@link Literal} formulas, on cases crowded onto the edges. */
class DefinitionsTest {
  @Property(seed = "12", tries = 1000)
  void allocation(@ForAll long seed, @ForAll @IntRange(max = 6) int states) {
    Cases cases = new Cases(Profile.ANY, seed);
    Vector<BigRational> priority = cases.priority(states);
    Vector<BigRational> mass = cases.mass(states);
    BigRational alpha = cases.budget(priority, mass);
    List<BigFraction> nu = Literal.of(priority);
    List<BigFraction> m = Literal.of(mass);
    BigFraction a = COMMONS.of(alpha);
    for (int x = 0; x < states; x++) {
      BigFraction p = Literal.prob(nu, a, m, x);
      assertThat(MeanField.higherPriorityMass(priority, mass, x), is(exact(Literal.hpm(nu, m, x))));
      assertThat(
          MeanField.activateFraction(priority, alpha, mass, x),
          is(exact(Literal.act(nu, a, m, x))));
      assertThat(
          MeanField.isPriorityRegion(priority, alpha, mass, x), is(Literal.region(nu, a, m, x)));
      assertThat(MeanField.meanFieldActivationProb(priority, alpha, mass, x), is(exact(p)));
      assertThat(MeanField.meanFieldLocalPolicy(priority, alpha, mass, x, true), is(exact(p)));
      assertThat(
          MeanField.meanFieldLocalPolicy(priority, alpha, mass, x, false),
          is(exact(BigFraction.ONE.subtract(p))));
    }
    assertThat(
        Allocation.of(priority, alpha, mass).regions(),
        is(IntStream.range(0, states).filter(x -> Literal.region(nu, a, m, x)).boxed().toList()));
    assertThat(
        MeanField.isNonDegenerateMeanField(priority, alpha, mass),
        is(Literal.nonDegenerate(nu, a, m)));
    assertThat(Distributions.l1Norm(mass), is(exact(Literal.sum(states, x -> m.get(x).abs()))));
    assertThat(
        Distributions.isDist(mass),
        is(
            m.stream().allMatch(x -> x.signum() >= 0)
                && Literal.sum(states, m::get).equals(BigFraction.ONE)));
  }

  @Property(seed = "13", tries = 200)
  void orbit(
      @ForAll long seed,
      @ForAll @IntRange(max = 5) int states,
      @ForAll @IntRange(max = 5) int steps) {
    Cases cases = new Cases(Profile.ANY, seed);
    Matrix<BigRational> p0 = cases.matrix(states);
    Matrix<BigRational> p1 = cases.matrix(states);
    Vector<BigRational> priority = cases.priority(states);
    Vector<BigRational> mass = cases.mass(states);
    BigRational alpha = cases.budget(priority, mass);
    List<BigFraction> expected = Literal.of(mass);
    for (int t = 0; t < steps; t++) {
      expected = Literal.phi(p0, p1, Literal.of(priority), COMMONS.of(alpha), expected);
    }
    assertThat(
        MeanField.meanFieldMap(p0, p1, priority, alpha, mass, steps).toList(),
        is(exactly(expected)));
  }

  @Property(seed = "14", tries = 150)
  void armsUnderAnyTable(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 3) int states,
      @ForAll @IntRange(max = 3) int arms) {
    Cases cases = new Cases(Profile.ANY, seed);
    Matrix<BigRational> table =
        EXACT.matrix(
            Literal.tuples(arms, states).stream().map(s -> cases.vector(1 << arms)).toList());
    assertArms(seed, states, arms, new Policy.Table<>(table), table);
  }

  @Property(seed = "15", tries = 150)
  void armsUnderAnIndexPolicy(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 3) int states,
      @ForAll @IntRange(max = 4) int arms,
      @ForAll @IntRange(max = 4) int budget) {
    int fewer = states == 3 ? Math.min(arms, 3) : arms;
    Policy.Index<BigRational> policy =
        new Policy.Index<>(new Cases(Profile.ANY, seed).priority(states), budget);
    assertArms(seed, states, fewer, policy, Literal.table(policy, fewer));
  }

  @Test
  void armsThatStartTogetherAreSplitIntoCohortsWhenThereAreManyStates() {
    // Three arms on 11 states have 286 placements, too many for one cohort.
    Cases cases = new Cases(Profile.PROPER, 1);
    Matrix<BigRational> p0 = cases.stochastic(11);
    Matrix<BigRational> p1 = cases.stochastic(11);
    Policy.Index<BigRational> policy = new Policy.Index<>(cases.priority(11), 2);
    Policy<BigRational> table = new Policy.Table<>(Literal.table(policy, 3));
    assertThat(
        Rmab.rmabLaw(p0, p1, policy, List.of(4, 4, 4), 3),
        is(Rmab.rmabLaw(p0, p1, table, List.of(4, 4, 4), 3)));
  }

  @Test
  void tenArmsOnThreeStatesFitTheHeapAndKeepTheirMass() {
    Matrix<BigRational> p0 =
        EXACT.matrixOf("0.12345678 0.5 0.37654322", "0.2 0.5 0.3", "0.1 0.1 0.8");
    Matrix<BigRational> p1 =
        EXACT.matrixOf("0.1 0.2 0.7", "0.4 0.38765431 0.21234569", "0.7 0.2 0.1");
    Policy<BigRational> policy = new Policy.Index<>(EXACT.vectorOf("3", "2", "1"), 4);
    Vector<BigRational> law =
        Rmab.rmabLaw(p0, p1, policy, List.of(0, 1, 2, 0, 1, 2, 0, 1, 2, 0), 5);
    assertThat(law.size(), is(59_049));
    assertThat(law.sum(), is(BigRational.ONE));
  }

  @Property(seed = "16", tries = 300)
  void exchangeability(
      @ForAll long seed,
      @ForAll @IntRange(max = 3) int states,
      @ForAll @IntRange(max = 4) int arms) {
    List<List<Integer>> tuples = Literal.tuples(arms, states);
    int spoilt = new SplittableRandom(seed).nextInt(2 * tuples.size() + 1);
    Vector<BigRational> mu =
        EXACT.vector(
            tuples.size(),
            p ->
                Rationals.of(
                    p == spoilt ? 1 : tuples.get(p).stream().sorted().toList().hashCode(), 7));
    assertThat(
        Distributions.isExchangeableDist(arms, states, mu),
        is(Literal.exchangeable(arms, states, Literal.of(mu))));
    Distributions.whyNotExchangeable(arms, states, mu)
        .ifPresent(
            why -> {
              List<Integer> swapped = new ArrayList<>(why.tuple());
              Collections.swap(swapped, why.arm(), why.arm() + 1);
              assertThat(why.swapped(), is(swapped));
              assertThat(why.value(), is(mu.get(tuples.indexOf(why.tuple()))));
              assertThat(why.swappedValue(), is(mu.get(tuples.indexOf(swapped))));
              assertThat(why.value(), is(not(why.swappedValue())));
            });
  }

  private static void assertArms(
      long seed, int states, int arms, Policy<BigRational> policy, Matrix<BigRational> table) {
    Cases cases = new Cases(Profile.ANY, seed + 1);
    SplittableRandom random = new SplittableRandom(seed);
    Matrix<BigRational> p0 = cases.matrix(states);
    Matrix<BigRational> p1 = cases.matrix(states);
    List<Integer> from = random.ints(arms, 0, states).boxed().toList();
    List<Integer> to = random.ints(arms, 0, states).boxed().toList();
    int steps = random.nextInt(3);
    assertThat(
        Rmab.rmabStep(p0, p1, policy, from, to), is(exact(Literal.step(p0, p1, table, from, to))));
    assertThat(
        Rmab.rmabLaw(p0, p1, policy, from, steps).toList(),
        is(exactly(Literal.law(p0, p1, table, from, steps))));
  }

  private static List<BigRational> exactly(List<BigFraction> numbers) {
    return numbers.stream().map(PeerFields::exact).toList();
  }
}
