package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.analysis.finite.FiniteSystem.Earnings;
import exactrl.analysis.index.SmallBandits;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.Integers;
import exactrl.linalg.LinearSystems;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Policy;
import exactrl.meanfield.Rmab;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class FiniteSystemTest {
  /** Each arm is in either state with probability 1/2, and earns 1 if active in state 1. */
  private static final Bandit COINS =
      SmallBandits.of("1/2 1/2; 1/2 1/2", "1/2 1/2; 1/2 1/2", "0 0", "0 1", "1/2");

  @Property(seed = "21", tries = 200)
  void theLawIsThatOfTheChainOfAllArmsLumped(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int states = random.nextInt(1, 5);
    int arms = random.nextInt(1, states == 4 ? 3 : states == 3 ? 4 : 5);
    Bandit bandit = coarse(random, states);
    FiniteSystem system = FiniteSystem.of(bandit, arms);
    assertTrue(system.isExact());

    List<List<Integer>> tuples = tuples(states, arms);
    int budget = Rationals.floor(EXACT.multiply(bandit.alpha(), EXACT.of(arms))).intValueExact();
    Policy<BigRational> policy = new Policy.Index<>(bandit.priority().orElseThrow(), budget);
    Matrix<BigRational> step =
        EXACT.matrix(
            tuples.stream()
                .map(from -> Rmab.rmabLaw(bandit.p0(), bandit.p1(), policy, from, 1))
                .toList());
    List<List<Integer>> counts = tuples.stream().map(tuple -> countsOf(tuple, states)).toList();
    int start = system.start().map(counts::indexOf).orElse(random.nextInt(tuples.size()));
    Vector<BigRational> limit = timeAverage(step, start);
    Map<List<Integer>, BigRational> expected = new HashMap<>();
    for (int i = 0; i < tuples.size(); i++) {
      if (!limit.get(i).isZero()) {
        expected.merge(counts.get(i), limit.get(i), EXACT::add);
      }
    }
    assertEquals(expected, byCounts(system));
    expectBothKinds(system);
  }

  @Property(seed = "22", tries = 150)
  void doublesAreWithinTheirBoundsWhichAreSmall(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = coarse(random, random.nextInt(1, 5));
    int arms = random.nextInt(1, 25 / bandit.states());
    FiniteSystem rough = FiniteSystem.inDoubles(bandit, arms);
    assertWithinBounds(FiniteSystem.of(bandit, arms), rough);
    assertThat(rough.lawError(), lessThan(1e-6));
    expectBothKinds(rough);
  }

  @Test
  void theBoundsHoldHoweverSlowlyTheChainMixes() {
    for (int digits : new int[] {3, 8, 12, 15, 17, 30, 400}) {
      String leak = "1e-" + digits;
      String stay = "0." + "9".repeat(digits);
      for (String rows :
          List.of(
              stay + " " + leak + " 0; 0 1/3 2/3; " + leak + " " + stay + " 0",
              "1 0 0; 0 1 0; " + leak + " 0 " + stay,
              stay + " " + leak + " 0; 0 " + stay + " " + leak + "; " + leak + " 0 " + stay)) {
        Bandit bandit =
            SmallBandits.of(rows, rows, "0 1 0", "1 0 3", "1/2")
                .withPriority(EXACT.vectorOf("1", "2", "3"));
        assertWithinBounds(FiniteSystem.of(bandit, 3), FiniteSystem.inDoubles(bandit, 3));
      }
    }
  }

  @Test
  void coinsEarnTheMeanOfACappedBinomial() {
    for (int arms : new int[] {1, 7, 2000}) {
      BigInteger total = BigInteger.ZERO;
      BigInteger ways = BigInteger.ONE;
      for (int heads = 0; heads <= arms; heads++) {
        total = total.add(ways.multiply(BigInteger.valueOf(Math.min(heads, arms / 2))));
        ways =
            ways.multiply(BigInteger.valueOf(arms - (long) heads))
                .divide(BigInteger.valueOf(heads + 1L));
      }
      BigRational reward = Rationals.of(total, BigInteger.valueOf(arms).shiftLeft(arms));
      Earnings earnings = FiniteSystem.of(COINS, arms).earnings().orElseThrow();
      assertClose(reward, earnings.reward(), earnings.error());
      assertClose(EXACT.subtract(Rationals.of(1, 2), reward), earnings.gap(), earnings.error());
      assertThat(earnings.error(), lessThan(1e-8));
    }
  }

  @Test
  void aHundredIndependentArmsAreMultinomial() {
    String rows = "0.7 0.2 0.1; 0.1 0.7 0.2; 0.2 0.1 0.7";
    FiniteSystem system =
        FiniteSystem.of(SmallBandits.of(rows, rows, "0 1 2", "0 1 2", "0.29"), 100);
    assertFalse(system.isExact());
    assertEquals(29, system.budget());
    Map<List<Integer>, BigRational> expected = new HashMap<>();
    for (int a = 0; a <= 100; a++) {
      for (int b = 0; a + b <= 100; b++) {
        BigInteger ways = Integers.binomial(100, a).multiply(Integers.binomial(100 - a, b));
        expected.put(
            List.of(a, b, 100 - a - b), Rationals.of(ways, BigInteger.valueOf(3).pow(100)));
      }
    }
    assertClose(EXACT.zero(), distance(expected, byCounts(system)), system.lawError());
    assertThat(system.lawError(), lessThan(1e-9));
  }

  @Test
  void aPeriodicMultichainStartsFromTheRoundedMass() {
    Bandit swap =
        SmallBandits.of("0 1; 1 0", "0 1; 1 0", "0 1", "0 1", "0")
            .withMass(EXACT.vectorOf("0.3", "0.7"));
    FiniteSystem system = FiniteSystem.of(swap, 5);
    assertEquals(3, system.closedClasses());
    assertEquals(Optional.of(List.of(2, 3)), system.start());
    assertEquals(
        Map.of(List.of(2, 3), Rationals.of(1, 2), List.of(3, 2), Rationals.of(1, 2)),
        byCounts(system));
  }

  @Test
  void sizesOutOfReachAreRefused() {
    Bandit three = SmallBandits.random(new SplittableRandom(1), 3, 4);
    Bandit many = SmallBandits.random(new SplittableRandom(1), 12, 4);
    for (int arms : new int[] {0, -1, 600, 9000, Integer.MAX_VALUE}) {
      for (Bandit bandit : List.of(three, many)) {
        assertEquals(
            "arms",
            assertThrows(InvalidInputException.class, () -> FiniteSystem.of(bandit, arms)).place());
      }
    }
  }

  @Test
  void theLadderKeepsTheBudgetWholeAndEndsAtTheGivenSize() {
    List<GapLadder.Rung> rungs = GapLadder.upTo(COINS, 21).rungs();
    assertEquals(List.of(2, 4, 6, 10, 14, 21), rungs.stream().map(GapLadder.Rung::arms).toList());
    // Two coins earn 1 unless both are tails: 3/8 per arm.
    assertEquals(0.125, rungs.get(0).gap(), rungs.get(0).error());
  }

  private static Bandit coarse(SplittableRandom random, int states) {
    return SmallBandits.random(random, states, random.nextInt(1, 4))
        .withPriority(EXACT.vector(states, x -> EXACT.of(random.nextInt(5))));
  }

  private static void expectBothKinds(FiniteSystem system) {
    Statistics.collect(system.start().isPresent());
    Statistics.coverage(
        coverage -> List.of(true, false).forEach(kind -> coverage.check(kind).count(n -> n >= 10)));
  }

  /** The μ with μ(I − P) = 0 that differs from the start by some ν(I − P). */
  private static Vector<BigRational> timeAverage(Matrix<BigRational> step, int start) {
    int size = step.rowCount();
    Matrix<BigRational> drift =
        EXACT.matrix(
            IntStream.range(0, size).mapToObj(x -> unit(size, x).minus(step.row(x))).toList());
    Vector<BigRational> origin = unit(size, start);
    Vector<BigRational> visits =
        LinearSystems.solutions(drift.times(drift).transpose(), origin.times(drift))
            .orElseThrow()
            .point();
    return origin.minus(visits.times(drift));
  }

  private static Vector<BigRational> unit(int size, int at) {
    return EXACT.vector(size, i -> EXACT.of(i == at ? 1 : 0));
  }

  private static List<List<Integer>> tuples(int states, int arms) {
    List<List<Integer>> tuples = new ArrayList<>();
    for (int rank = 0; rank < Math.pow(states, arms); rank++) {
      List<Integer> tuple = new ArrayList<>();
      for (int rest = rank; tuple.size() < arms; rest /= states) {
        tuple.add(0, rest % states);
      }
      tuples.add(tuple);
    }
    return tuples;
  }

  private static List<Integer> countsOf(List<Integer> tuple, int states) {
    return IntStream.range(0, states).mapToObj(x -> Collections.frequency(tuple, x)).toList();
  }

  private static Map<List<Integer>, BigRational> byCounts(FiniteSystem system) {
    Map<List<Integer>, BigRational> law = new HashMap<>();
    IntStream.range(0, system.law().size())
        .forEach(i -> law.put(system.counts().get(i), system.law().get(i)));
    return law;
  }

  private static void assertWithinBounds(FiniteSystem exact, FiniteSystem rough) {
    assertTrue(exact.isExact());
    assertClose(EXACT.zero(), distance(byCounts(exact), byCounts(rough)), rough.lawError());
    Earnings earnings = rough.earnings().orElseThrow();
    assertClose(exact.earnings().orElseThrow().reward(), earnings.reward(), earnings.error());
  }

  private static BigRational distance(
      Map<List<Integer>, BigRational> a, Map<List<Integer>, BigRational> b) {
    Map<List<Integer>, BigRational> difference = new HashMap<>(a);
    b.forEach((counts, weight) -> difference.merge(counts, weight.negate(), EXACT::add));
    return EXACT.vector(List.copyOf(difference.values())).abs().sum();
  }

  private static void assertClose(BigRational expected, BigRational actual, double bound) {
    assertThat(EXACT.subtract(expected, actual).abs(), lessThanOrEqualTo(Doubles.exactly(bound)));
  }
}
