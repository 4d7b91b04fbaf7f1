package exactrl.analysis.mdp;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.analysis.mdp.MdpAnalysis.RecurrentClass;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.LinearSystems;
import exactrl.mdp.Mdp;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MdpAnalysisTest {
  private static final BigRational IMPATIENCE = Rationals.parse("1e-40");
  private static final BigRational NEGLIGIBLE = Rationals.parse("1e-20");

  @Test
  void theGainOfAMultichainModelIsAVector() {
    MdpAnalysis analysis = chain("0 0 1", "1 0 0", "1/4 1/2 1/4", "0 0 1");
    assertEquals(EXACT.vectorOf("0", "1/2", "1"), analysis.gain());
    // State 1 earns 1/2 less than its gain, for two steps on average.
    assertEquals(EXACT.vectorOf("1", "0", "1"), analysis.bias());
    assertEquals(Optional.empty(), analysis.commonGain());
  }

  @Test
  void valueIterationNeverSettlesOnAPeriodicChainAndSaysSo() {
    MdpAnalysis analysis = chain("0 1 0", "0 1 0", "1/4 0 3/4", "0 1 0");
    assertEquals(Optional.of(Rationals.of(1, 2)), analysis.commonGain());
    assertEquals(EXACT.vectorOf("0", "1/2", "0"), analysis.bias());
    assertEquals(List.of(new RecurrentClass(List.of(0, 1, 2), 2)), analysis.recurrentClasses());
    assertFalse(analysis.valueIteration().converged());
    assertEquals(3000, analysis.valueIteration().sweeps());
  }

  @Test
  void valueIterationStopsAtOnceOnAStickyChainFarFromTheBias() {
    MdpAnalysis analysis = chain("0 1/2000", "0.9999 0.0001", "0.0001 0.9999");
    assertEquals(EXACT.vectorOf("0", "5/2"), analysis.bias());
    assertTrue(analysis.valueIteration().converged());
    assertEquals(1, analysis.valueIteration().sweeps());
    assertEquals(2.5 - 0.0005, analysis.biasError());
  }

  @Test
  void goingToAnAbsorbingRewardBeatsStayingThoughBothPayNothing() {
    Mdp mdp =
        Mdp.of(
            List.of(EXACT.matrixOf("1 0", "0 1"), EXACT.matrixOf("0 1", "0 1")),
            EXACT.matrixOf("0 0", "1 1"));
    MdpAnalysis analysis = MdpAnalysis.of(mdp);
    assertEquals(EXACT.vectorOf("1", "1"), analysis.gain());
    assertEquals(List.of(1), analysis.optimalActions().get(0));
    assertEquals(EXACT.vectorOf("1", "0"), analysis.gaps(0));
    assertEquals(
        List.of(1, 0),
        PolicyIteration.solve(mdp, List.of(0, 0), (policy, earnings) -> {}).policy());
  }

  @Test
  void uniformRowsAndEqualRewardsMakeEveryActionOptimal() {
    Matrix<BigRational> uniform = EXACT.matrixOf("1/2 1/2", "1/2 1/2");
    MdpAnalysis analysis =
        MdpAnalysis.of(Mdp.of(List.of(uniform, uniform), EXACT.matrixOf("0.3 0.3", "0.3 0.3")));
    assertEquals(EXACT.vectorOf("0", "0"), analysis.bias());
    assertEquals(List.of(List.of(0, 1), List.of(0, 1)), analysis.optimalActions());
    assertEquals(0, analysis.biasError());
  }

  @Test
  void tellsApartRewardsThatAreOneDouble() {
    BigInteger power = BigInteger.valueOf(3).pow(700);
    String overHalf = power.add(BigInteger.ONE) + "/" + power.shiftLeft(1);
    Mdp mdp = Mdp.of(List.of(EXACT.matrixOf("1", "1")), EXACT.matrixOf("1/2 " + overHalf));
    assertEquals(List.of(1), MdpAnalysis.of(mdp).policy());
  }

  @Test
  void solvesAModelWhoseRewardsOverflowDoubles() {
    MdpAnalysis analysis = chain("1e400 -1e400", "1/2 1/2", "1/2 1/2");
    assertEquals(EXACT.vectorOf("2e400", "0"), analysis.bias());
    assertFalse(analysis.valueIteration().converged());
  }

  @Test
  void refusesNumbersThatWouldGrowTooLong() {
    BigRational tiny =
        Rationals.of(BigInteger.ONE, BigInteger.ONE.shiftLeft(MdpAnalysis.BIT_LIMIT));
    Matrix<BigRational> row =
        EXACT.matrix(List.of(EXACT.vector(List.of(tiny, EXACT.subtract(EXACT.one(), tiny)))));
    Mdp mdp = Mdp.of(List.of(row, row), EXACT.matrixOf("0", "1"));
    assertThrows(InvalidInputException.class, () -> MdpAnalysis.of(mdp));
  }

  /** As the discount β nears 1, a policy's value is gain/(1 − β) + bias. */
  @Property(seed = "8", tries = 150)
  void noPolicyIsWorthMoreToAVeryPatientPlayer(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int states = random.nextInt(1, 5);
    Mdp mdp = sparse(random, states);
    MdpCertificate solution =
        PolicyIteration.solve(mdp, Collections.nCopies(states, 1), (tried, earnings) -> {});
    assertEquals(Optional.empty(), solution.flaw());
    assertEquals(solution.bias(), MdpAnalysis.of(mdp).bias());
    Vector<BigRational> value = requireValueOfItsPolicy(solution);
    for (int choices = 0; choices < 1 << states; choices++) {
      int bits = choices;
      List<Integer> other = IntStream.range(0, states).mapToObj(s -> (bits >> s) & 1).toList();
      assertTrue(EXACT.less(discounted(mdp, other).minus(value).largest(), NEGLIGIBLE));
    }
  }

  @Property(seed = "9", tries = 20)
  void largerModelsHaveTheValueOfTheirPolicy(@ForAll long seed) {
    requireValueOfItsPolicy(MdpAnalysis.of(sparse(new SplittableRandom(seed), 20)).certificate());
  }

  private static Vector<BigRational> requireValueOfItsPolicy(MdpCertificate solution) {
    Vector<BigRational> value = discounted(solution.mdp(), solution.policy());
    Vector<BigRational> offsets =
        solution.bias().minus(value.minus(solution.gain().dividedBy(IMPATIENCE)));
    assertTrue(EXACT.less(offsets.subtractedFrom(solution.offset()).abs().largest(), NEGLIGIBLE));
    return value;
  }

  private static Vector<BigRational> discounted(Mdp mdp, List<Integer> policy) {
    BigRational discount = EXACT.subtract(EXACT.one(), IMPATIENCE);
    List<Vector<BigRational>> rows =
        IntStream.range(0, mdp.states())
            .mapToObj(
                s -> unit(mdp.states(), s).minus(mdp.transition(s, policy.get(s)).scale(discount)))
            .toList();
    return LinearSystems.solve(EXACT.matrix(rows), mdp.meanRewards(policy)).orElseThrow();
  }

  /** One or two successors and few rewards, so that cycles, closed classes and ties abound. */
  private static Mdp sparse(SplittableRandom random, int states) {
    List<Matrix<BigRational>> transitions =
        Stream.generate(() -> EXACT.matrix(List.of(row(random, states), row(random, states))))
            .limit(states)
            .toList();
    return Mdp.of(
        transitions,
        EXACT.matrix(
            Stream.generate(() -> EXACT.vector(2, a -> EXACT.of(random.nextInt(-1, 2))))
                .limit(states)
                .toList()));
  }

  private static Vector<BigRational> row(SplittableRandom random, int states) {
    Vector<BigRational> weights = unit(states, random.nextInt(states));
    weights =
        weights.plus(
            unit(states, random.nextInt(states))
                .scale(EXACT.of(Math.max(0, random.nextInt(-3, 3)))));
    return weights.dividedBy(weights.sum());
  }

  private static Vector<BigRational> unit(int states, int state) {
    return EXACT.vector(states, y -> EXACT.of(y == state ? 1 : 0));
  }

  private static MdpAnalysis chain(String rewards, String... rows) {
    return MdpAnalysis.of(
        Mdp.of(
            Arrays.stream(rows).map(EXACT::matrixOf).toList(),
            EXACT.matrixOf(rewards).transpose()));
  }
}
