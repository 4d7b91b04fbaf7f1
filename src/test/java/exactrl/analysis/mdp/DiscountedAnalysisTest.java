package exactrl.analysis.mdp;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.LinearSystems;
import exactrl.mdp.Mdp;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiscountedAnalysisTest {
  private static final BigRational DISCOUNT = Rationals.of(9, 10);

  private final Random random = new Random(5);

  @Test
  void noPolicyIsWorthMoreInAnyState() {
    for (int trial = 0; trial < 50; trial++) {
      // Small weights make ties, and several closed classes.
      Mdp mdp = randomMdp(3, 2);
      DiscountedAnalysis analysis = DiscountedAnalysis.of(mdp, DISCOUNT);
      assertEquals(valueOf(mdp, analysis.policy()), analysis.value());
      assertTrue(analysis.certificate().flaw().isEmpty());
      for (int bits = 0; bits < 8; bits++) {
        Vector<BigRational> other = valueOf(mdp, List.of(bits & 1, bits >> 1 & 1, bits >> 2));
        assertTrue(analysis.value().minus(other).smallest().signum() >= 0);
      }
    }
  }

  @Test
  void provedDigitsHoldTheExactValues() {
    Mdp mdp = randomMdp(80, 1_000_000);
    DiscountedAnalysis enclosed = DiscountedAnalysis.of(mdp, DISCOUNT, Accuracy.of(new Digits(20)));
    assertFalse(enclosed.radius().isZero());
    assertEquals(DiscountedAnalysis.of(mdp, DISCOUNT).policy(), enclosed.policy());
    BigRational error = enclosed.value().distance(valueOf(mdp, enclosed.policy()));
    assertTrue(EXACT.lessOrEqual(error, enclosed.radius()));
  }

  /** The v with (I − β·P)·v = r. */
  private static Vector<BigRational> valueOf(Mdp mdp, List<Integer> policy) {
    Matrix<BigRational> system =
        EXACT.matrix(
            IntStream.range(0, mdp.states())
                .mapToObj(
                    s ->
                        Identity.row(EXACT, mdp.states(), s)
                            .minus(mdp.transition(s, policy.get(s)).scale(DISCOUNT)))
                .toList());
    return LinearSystems.solve(system, mdp.meanRewards(policy)).orElseThrow();
  }

  private Mdp randomMdp(int states, int weights) {
    return Mdp.of(
        Stream.generate(() -> EXACT.matrix(List.of(row(states, weights), row(states, weights))))
            .limit(states)
            .toList(),
        EXACT.matrix(Stream.generate(() -> integers(2, weights)).limit(states).toList()));
  }

  private Vector<BigRational> row(int states, int weights) {
    Vector<BigRational> row =
        integers(states, weights).plus(Identity.row(EXACT, states, random.nextInt(states)));
    return row.dividedBy(row.sum());
  }

  private Vector<BigRational> integers(int size, int bound) {
    return EXACT.vector(random.ints(size, 0, bound).mapToObj(EXACT::of).toList());
  }
}
