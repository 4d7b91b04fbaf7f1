package exactrl.certificate;

import static exactrl.certificate.Evidences.HOLDS;
import static exactrl.certificate.Evidences.answer;
import static exactrl.certificate.Evidences.bandit;
import static exactrl.certificate.Evidences.bound;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.startsWith;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Linear;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a certificate claims is judged by its numbers, however the checker rounds them. */
class ExtremeEvidenceTest {
  /** After a step the budget falls short of state 1 by 1/4, and ends by it with 3/4 to spare. */
  @Test
  void weightsThatOverflowRuleNothingOut() {
    Matrix<BigRational> even = EXACT.matrixOf("1/2 1/2", "1/2 1/2");
    BigInteger huge = BigInteger.ONE.shiftLeft(1022);
    List<Weight> weights =
        new ArrayList<>(Collections.nCopies(20, new Weight(1, Side.REACHES, huge)));
    weights.addAll(Collections.nCopies(20, new Weight(1, Side.ENDS, huge)));
    Leaf forged = new Leaf.Impossible(Word.parse("1"), List.of(1), weights);
    assertThat(
        answer(
            bandit(even, even, "1/4"),
            new Contraction(bound("1/2 1/2", EXACT.of(8), Rationals.of(1, 2)), List.of(forged))),
        startsWith("leaves[0]: the weights do not rule out"));
  }

  /** From state 0 the distance is 2 after 0 steps and after 1, and then 0. */
  @ParameterizedTest
  @CsvSource({"4, 1/2, holds", "20, 1/2, holds", "8, 9/10, holds", "3.9, 1/2, rho", "1.9, 1/2, C"})
  void aLinearProofNeedsNoParticularConstants(String c, String rho, String verdict) {
    Matrix<BigRational> conveyor = EXACT.matrixOf("0 1 0", "0 0 1", "0 0 1");
    Bandit model = bandit(conveyor, conveyor, "0");
    assertThat(
        answer(model, new Linear(bound("0 0 1", Rationals.parse(c), Rationals.parse(rho)))),
        startsWith(verdict));
  }

  @Test
  void oneStateNeedsNoSteps() {
    Matrix<BigRational> one = EXACT.matrixOf("1");
    Linear proof = new Linear(bound("1", BigRational.ZERO, BigRational.ZERO));
    assertThat(answer(bandit(one, one, "1"), proof), is(HOLDS));
  }

  @ParameterizedTest
  @CsvSource({
    "9, 1/3, 2",
    "8.9999999999999999999999999999999999999999999999999, 1/3, 2",
    "9.0000000000000000000000000000000000000000000000001, 1/3, 3",
    // The ceiling of ln 2 · (10^40 − 1/2).
    "2, 0.9999999999999999999999999999999999999999, 6931471805599453094172321214581765680755"
  })
  void theStepsAreExact(String c, String rho, BigInteger steps) {
    assertThat(
        Convergence.stepsUntil(Rationals.parse(c), Rationals.parse(rho), BigRational.ONE),
        is(steps));
  }
}
