package exactrl.certificate;

import static exactrl.certificate.Evidences.HOLDS;
import static exactrl.certificate.Evidences.answer;
import static exactrl.certificate.Evidences.bandit;
import static exactrl.certificate.Evidences.bound;
import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.LimitExceededException;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.trap.MassBox;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A proof worked by hand, in the mass c of state 0, and then with one thing wrong. */
class TrapCheckerTest {
  private static final Matrix<BigRational> PASSIVE = EXACT.matrixOf("1 0", "1/2 1/2");

  /**
   * c′ = 1/2 − c/2 up to the wall at 1/2, and c/2 beyond, so each step halves a gap. The best and
   * worst state for each arm give the boxes [1/4, 3/4], [1/4, 1/2] and [1/4, 3/8].
   */
  private static final Bandit HALVING = bandit(PASSIVE, EXACT.matrixOf("0 1", "1/2 1/2"), "1/2");

  /** c′ = 3/4 − c up to the wall, which swaps the points of [1/4, 1/2]. */
  private static final Bandit SWAPPING = bandit(PASSIVE, EXACT.matrixOf("0 1", "1 0"), "1/2");

  private static final Trap FIRST = pulled(1, 0.2499, 0.7501, 1, 0);
  private static final Trap SECOND = pulled(2, 0.2499, 0.5002, 1, 0);
  private static final Trap THIRD = pulled(3, 0.2499, 0.3752, 1, 1);
  private static final Convergence BOUND = halving("2.001", "0.501");

  @Test
  void theProofHolds() {
    assertEquals(HOLDS, withTraps(FIRST, SECOND, THIRD));
    assertEquals(HOLDS, withTraps(FIRST, SECOND, pulled(3, 0.2499, 0.3752, 2, 1)));
    assertEquals(HOLDS, withTraps());
  }

  @Test
  void aBoxThatAnOrbitLeavesByARoundingFails() {
    assertEquals(
        "traps[0].low[0]: is larger than can be shown",
        withTraps(pulled(1, Math.nextUp(0.25), 1, 1, 0)));
    assertEquals(
        "traps[2].high[0]: is smaller than can be shown",
        withTraps(FIRST, SECOND, pulled(3, 0, Math.nextDown(0.375), 1, 1)));
    assertEquals(
        "traps[0].high[0]: is smaller than can be shown",
        withTraps(new Trap.Sandwiched(1, box(0, 0.49))));
  }

  @Test
  void aBoxCannotComeEarlyOrRestOnItself() {
    assertEquals(
        "traps[0].high[0]: is smaller than can be shown",
        withTraps(pulled(1, 0.2499, 0.3751, 1, 1)));
    assertEquals("traps[1].step: is not after 1", withTraps(FIRST, pulled(1, 0, 0.3751, 1, 1)));
    assertEquals("traps[0].step: is not after 0", withTraps(pulled(0, 0, 1, 1, 1)));
    assertEquals(
        "traps[0].memory: goes back before the start", withTraps(pulled(1, 0, 0.3751, 2, 1)));
  }

  @Test
  void malformedPartsAreNamed() {
    for (int memory : new int[] {0, 3, Integer.MIN_VALUE}) {
      assertEquals("traps[0].memory: is not a power of two", withTraps(pulled(4, 0, 1, memory, 0)));
    }
    assertEquals("traps[0].pivot: is not a rank", withTraps(pulled(1, 0, 1, 1, 2)));
    assertEquals(
        "traps[0]: needs a pair of bounds for each rank but the last",
        withTraps(new Trap.Sandwiched(1, MassBox.simplex(3))));
    assertEquals("period: is not positive", withEnd(BOUND, 0, 1.0));
    assertEquals("weights: needs one for each rank but the last", withEnd(BOUND, 1));
    for (double weight : new double[] {0, -1, 2, Double.NaN}) {
      assertEquals("weights[0]: is not in (0, 1]", withEnd(BOUND, 1, weight));
    }
    assertThrows(LimitExceededException.class, () -> withEnd(BOUND, Integer.MAX_VALUE, 1.0));
    assertThrows(LimitExceededException.class, () -> withTraps(pulled(1 << 30, 0, 1, 1, 0)));
  }

  @Test
  void theConstantsAreHeldToTheBoxes() {
    assertEquals("rho: is smaller than can be shown", withEnd(halving("9", "0.499"), 1, 1.0));
    assertEquals("rho: is smaller than can be shown", withEnd(halving("9", "0"), 1, 1.0));
    assertEquals(
        "C: is smaller than can be shown at step 0", withEnd(halving("1.9", "0.9"), 1, 1.0));
    // The last box is 0.2506 across. Only after a whole period is the gap known to be less.
    assertEquals(HOLDS, withEnd(BOUND, 1, 1.0));
    assertEquals("C: is smaller than can be shown at step 4", withEnd(BOUND, 2, 1.0));
    assertEquals(
        "fixedPoint: is not a fixed point of the model",
        withEnd(bound("1/2 1/2", BOUND.c(), BOUND.rho()), 1, 1.0));
  }

  @Test
  void aNarrowBoxCountsTheStepsBeforeTheRateDoes() {
    Function<Integer, String> from =
        steps ->
            withEnd(
                new Convergence(
                    BOUND.fixedPoint(),
                    BOUND.c(),
                    Rationals.parse("0.99"),
                    Rationals.parse("0.26"),
                    BigInteger.valueOf(steps)),
                1,
                1.0);
    assertEquals(HOLDS, from.apply(3));
    assertEquals("steps: the bound falls to epsilon only after 3", from.apply(2));
  }

  /** The boxes are right for this map too, and so is the fixed point. */
  @Test
  void aMapThatOnlyJustFailsToContractIsRefused() {
    Convergence slow = bound("3/8 5/8", Rationals.of(100), Rationals.parse("0.999999999999"));
    List<Trap> traps = List.of(pulled(1, 0.2499, 1, 1, 0), pulled(2, 0.2499, 0.7502, 1, 0));
    for (int period = 1; period < 9; period++) {
      assertEquals(
          "period: does not draw the orbits in the last box together",
          answer(SWAPPING, new Trapping(slow, traps, period, List.of(1.0))));
    }
  }

  private static Convergence halving(String c, String rho) {
    return bound("1/3 2/3", Rationals.parse(c), Rationals.parse(rho));
  }

  private static MassBox box(double low, double high) {
    return new MassBox(new double[] {low}, new double[] {high});
  }

  private static Trap pulled(int step, double low, double high, int memory, int pivot) {
    return new Trap.PulledBack(step, box(low, high), memory, pivot);
  }

  private static String withTraps(Trap... traps) {
    return answer(HALVING, new Trapping(halving("3", "0.501"), List.of(traps), 1, List.of(1.0)));
  }

  private static String withEnd(Convergence bound, int period, Double... weights) {
    return answer(
        HALVING, new Trapping(bound, List.of(FIRST, SECOND, THIRD), period, List.of(weights)));
  }
}
