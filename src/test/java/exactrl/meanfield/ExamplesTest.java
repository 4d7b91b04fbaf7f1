package exactrl.meanfield;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.Stability;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** Cases small enough to work out on paper. */
class ExamplesTest {
  private static final Matrix<BigRational> STAY = EXACT.matrixOf("1 0", "0 1");
  private static final Matrix<BigRational> SWAP = EXACT.matrixOf("0 1", "1 0");
  private static final Vector<BigRational> FIRST_AHEAD = EXACT.vectorOf("2", "1");

  @Test
  void aBanditStartsUniformAndEachChangeKeepsTheRest() {
    Bandit plain = Bandit.of(STAY, SWAP, BigRational.valueOf(2, 4));
    assertEquals(2, plain.states());
    assertEquals(Rationals.of(1, 2), plain.alpha());
    assertEquals(EXACT.vectorOf("1/2", "1/2"), plain.mass());
    Vector<BigRational> mass = EXACT.vectorOf("3/4", "1/4");
    Bandit changed =
        plain
            .withName("swap")
            .withAlpha(Rationals.of(1, 8))
            .withRewards(STAY.row(0), STAY.row(1))
            .withPriority(FIRST_AHEAD)
            .withMass(mass);
    assertEquals(
        new Bandit(
            "swap",
            STAY,
            SWAP,
            Rationals.of(1, 8),
            Optional.of(new Bandit.Rewards(STAY.row(0), STAY.row(1))),
            Optional.of(FIRST_AHEAD),
            mass,
            Labels.NONE),
        changed);
    // The active eighth leaves state 0.
    assertEquals(DOUBLE.vectorOf("5/8", "3/8"), changed.map(DOUBLE).apply(DOUBLE.vectorOf(mass)));
  }

  @Test
  void theSplitStateIsWhereTheBudgetRunsOut() {
    Vector<BigRational> mass = EXACT.vectorOf("1/4", "3/4");
    assertEquals(
        OptionalInt.of(1), Allocation.of(FIRST_AHEAD, Rationals.of(1, 2), mass).splitState());
    assertEquals(
        OptionalInt.empty(), Allocation.of(FIRST_AHEAD, Rationals.of(1, 4), mass).splitState());
  }

  @Test
  void aSwapNeverSettlesAndAnEvenMixDoesAtOnce() {
    Matrix<BigRational> mix = EXACT.matrixOf("1/2 1/2", "1/2 1/2");
    assertTrue(MeanField.isStableOnTangent(mix));
    assertFalse(MeanField.isStableOnTangent(SWAP));
    assertEquals(new Stability.Periodic(List.of(0, 1), 2), MeanField.stabilityOnTangent(SWAP));
  }

  @Test
  void whatIsNoDistributionSaysWhy() {
    assertEquals(
        Optional.of(new Distributions.NegativeEntry<>(1, Rationals.of(-1))),
        Distributions.whyNotDist(EXACT.vectorOf("2", "-1")));
    assertEquals(
        Optional.of(new Distributions.MissingMass<>(Rationals.of(1, 6))),
        Distributions.whyNotDist(EXACT.vectorOf("1/2", "1/3")));
  }

  @Test
  void anAsymmetryIsNamedAtItsEarlierTuple() {
    Vector<BigRational> mu = EXACT.vectorOf("0", "1/4", "3/4", "0");
    assertEquals(
        Optional.of(
            new Distributions.Asymmetry<>(0, List.of(0, 1), mu.get(1), List.of(1, 0), mu.get(2))),
        Distributions.whyNotExchangeable(2, 2, mu));
  }

  @Test
  void aSwapThatMovesNothingIsNoAsymmetryEvenAtNaN() {
    assertTrue(Distributions.isExchangeableDist(2, 2, Doubles.vector(Double.NaN, 0, 0, 0)));
  }
}
