package exactrl.meanfield;

import static exactrl.Refusals.assertRefused;
import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static java.util.Collections.nCopies;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each argument is refused by name, one step past what is allowed. */
class BadArgumentsTest {
  private static final BigRational HALF = Rationals.of(1, 2);
  private static final Vector<BigRational> TWO = EXACT.vectorOf("1/4", "3/4");
  private static final Vector<BigRational> THREE = EXACT.vectorOf("1", "0", "0");
  private static final Matrix<BigRational> WIDE = EXACT.matrix(List.of(THREE, THREE));
  private static final Policy<BigRational> INDEX = new Policy.Index<>(TWO, 1);

  /** A product with it lengthens a number by the 4 bits of its denominator. */
  private static final Matrix<BigRational> P = EXACT.matrixOf("1/8 7/8", "5/8 3/8");

  private static final String NO_STATE_2 = "state 2 is out of range: the states are 0 to 1";
  private static final String TOO_LONG = "has 3 entries, but there are 2 states";
  private static final String NUMBER = "steps: the size in bits that an exact number could reach";

  @Test
  void aStateOutOfRange() {
    assertRefused("state: " + NO_STATE_2, () -> MeanField.higherPriorityMass(TWO, TWO, 2));
    assertRefused("state: " + NO_STATE_2, () -> MeanField.activateFraction(TWO, HALF, TWO, 2));
    assertRefused("state: " + NO_STATE_2, () -> MeanField.isPriorityRegion(TWO, HALF, TWO, 2));
    assertRefused(
        "state: " + NO_STATE_2, () -> MeanField.meanFieldActivationProb(TWO, HALF, TWO, 2));
    assertRefused("from: " + NO_STATE_2, () -> Rmab.rmabLaw(P, P, INDEX, List.of(2), 1));
    assertRefused("to: " + NO_STATE_2, () -> Rmab.rmabStep(P, P, INDEX, List.of(0), List.of(2)));
    assertRefused(
        "state: state -1 is out of range: there are no states",
        () -> MeanField.higherPriorityMass(EXACT.vectorOf(), EXACT.vectorOf(), -1));
  }

  @Test
  void aVectorOfAnotherLength() {
    Bandit bandit = Bandit.of(P, P, HALF);
    assertRefused("R0: " + TOO_LONG, () -> bandit.withRewards(THREE, TWO));
    assertRefused("R1: " + TOO_LONG, () -> bandit.withRewards(TWO, THREE));
    assertRefused("priority: " + TOO_LONG, () -> bandit.withPriority(THREE));
    assertRefused("mass: " + TOO_LONG, () -> bandit.withMass(THREE));
    assertRefused("mass: " + TOO_LONG, () -> Allocation.of(TWO, HALF, THREE));
    assertRefused("priority: " + TOO_LONG, () -> MeanFieldMap.of(P, P, THREE, HALF));
    // With no step to take, the mass would otherwise come back unchecked.
    assertRefused("mass: " + TOO_LONG, () -> MeanField.meanFieldMap(P, P, TWO, HALF, THREE, 0));
    assertRefused(
        "policy.priority: " + TOO_LONG,
        () -> Rmab.rmabLaw(P, P, new Policy.Index<>(THREE, 1), List.of(0), 1));
    assertRefused(
        "to: has 2 arms, but 'from' has 1",
        () -> Rmab.rmabStep(P, P, INDEX, List.of(0), List.of(0, 1)));
    assertRefused(
        "vector: has 3 entries, but there are 2^2 = 4 joint states",
        () -> Distributions.isExchangeableDist(2, 2, THREE));
  }

  @Test
  void aMatrixOfAnotherShape() {
    assertRefused("P0: is 2 x 3, expected 2 x 2", () -> Bandit.of(WIDE, P, HALF));
    assertRefused("P1: is 3 x 2, expected 2 x 2", () -> Bandit.of(P, WIDE.transpose(), HALF));
    assertRefused("K: is 2 x 3, expected 2 x 2", () -> MeanField.isStableOnTangent(WIDE));
    assertRefused("K: is 2 x 3, expected 2 x 2", () -> MeanField.stabilityOnTangent(WIDE));
    assertRefused(
        "policy: is 2 x 2, expected 4 x 4",
        () -> Rmab.rmabLaw(P, P, new Policy.Table<>(P), List.of(0, 1), 1));
  }

  @Test
  void aNegativeCount() {
    String negative = ": is -1, but cannot be negative";
    assertRefused("arms" + negative, () -> JointSpace.of(-1, 2));
    assertRefused("states" + negative, () -> JointSpace.of(2, -1));
    assertRefused("policy.budget" + negative, () -> new Policy.Index<>(TWO, -1));
    assertRefused("steps" + negative, () -> MeanField.meanFieldMap(P, P, TWO, HALF, TWO, -1));
  }

  @Test
  void aMapWithoutAPriority() {
    assertRefused("priority: is missing", () -> Bandit.of(P, P, HALF).map(EXACT));
  }

  @Test
  void tooManyArms() {
    String past = "the number of arms is 1,001; the limit is 1,000";
    assertEquals(1, JointSpace.of(1000, 1).size());
    assertRefused(past, () -> JointSpace.of(1001, 1));
    assertRefused(
        "from: " + past, () -> Rmab.rmabStep(P, P, INDEX, nCopies(1001, 0), nCopies(1001, 0)));
  }

  @Test
  void aJointSpaceTooLarge() {
    assertEquals(Limits.JOINT_ENTRIES, JointSpace.of(23, 2).size());
    assertRefused(
        "the joint space has 2^24 = 16,777,216 entries; the limit is 8,388,608",
        () -> JointSpace.of(24, 2));
    // A size is written out up to 80 bits.
    assertRefused(
        "the joint space has 2^79 = 604,462,909,807,314,587,353,088 entries; the limit is 8,388,608",
        () -> JointSpace.of(79, 2));
    assertRefused(
        "the joint space has 2^80 entries; the limit is 8,388,608", () -> JointSpace.of(80, 2));
  }

  @Test
  void tooManyJointStatesAndActions() {
    // Arms that start apart share no symmetry: each has 2 · 8 choices, and 16^6 = 2^24.
    Matrix<BigRational> p = uniform(8);
    assertRefused(
        "from: the number of joint states and actions, up to symmetry, is 16,777,216; the limit is 8,388,608",
        () -> Rmab.rmabLaw(p, p, new Policy.Index<>(p.row(0), 1), List.of(0, 1, 2, 3, 4, 5), 0));
  }

  @Test
  void anOrbitTooLong() {
    MeanFieldMap<BigRational> map = MeanFieldMap.of(P, P, TWO, HALF);
    assertDoesNotThrow(() -> map.requireFeasible(1 << 18));
    assertRefused(
        NUMBER + " is 1,048,580; the limit is 1,048,576", () -> map.iterate(TWO, (1 << 18) + 1));
    MeanFieldMap<Double> rounded = Bandit.of(P, P, HALF).withPriority(TWO).map(DOUBLE);
    assertDoesNotThrow(() -> rounded.requireFeasible(1_000_000));
    assertRefused(
        "steps: the number of steps is 1,000,001; the limit is 1,000,000",
        () -> rounded.requireFeasible(1_000_001));
  }

  @Test
  void oneStepIsAllowedHoweverLongItsNumbers() {
    BigRational huge = BigRational.valueOf(BigInteger.ONE.shiftLeft(1 << 20));
    Matrix<BigRational> p = EXACT.matrix(List.of(EXACT.vector(List.of(huge))));
    assertDoesNotThrow(() -> MeanFieldMap.of(p, p, EXACT.vectorOf("1"), HALF).requireFeasible(1));
  }

  @Test
  void aLawTooLong() {
    // A step takes 4 bits for each of two arms, and the table's quarters take 3 more.
    assertRefused(
        NUMBER + " is 1,600,000; the limit is 1,048,576",
        () -> Rmab.rmabLaw(P, P, INDEX, List.of(0, 1), 200_000));
    assertRefused(
        NUMBER + " is 2,200,000; the limit is 1,048,576",
        () -> Rmab.rmabLaw(P, P, new Policy.Table<>(uniform(4)), List.of(0, 1), 200_000));
    // 2^13 entries of 13 · 4 · 20,000 bits each.
    assertRefused(
        "steps: the size in bits that the exact vector could reach is 8,519,680,000; the limit is 4,294,967,296",
        () -> Rmab.rmabLaw(P, P, INDEX, nCopies(13, 0), 20_000));
  }

  private static Matrix<BigRational> uniform(int states) {
    return EXACT.matrix(nCopies(states, Bandit.uniformMass(states)));
  }
}
