package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.Convergence;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MixingTest {
  /** An arm that changes state with probability p forgets its start at the rate 1 − 2p. */
  @ParameterizedTest
  @ValueSource(strings = {"1/4", "1e-3", "1e-30", "1e-400"})
  void theRateIsTrueAndNotFarOffHoweverSlowTheChain(String text) {
    BigRational p = Rationals.parse(text);
    BigRational q = EXACT.subtract(BigRational.ONE, p);
    Matrix<BigRational> chain =
        EXACT.matrix(List.of(EXACT.vector(List.of(q, p)), EXACT.vector(List.of(p, q))));
    Bandit bandit = Bandit.of(chain, chain, BigRational.ONE).withPriority(EXACT.vectorOf("2", "1"));
    Convergence bound = Dynamics.of(bandit, 1, Models.EPSILON).convergence().orElseThrow();
    BigRational slowdown =
        EXACT.divide(p.multiply(2), EXACT.subtract(BigRational.ONE, bound.rho()));
    assertThat(EXACT.lessOrEqual(BigRational.ONE, slowdown), is(true));
    assertThat(EXACT.less(slowdown, EXACT.of(20)), is(true));
  }
}
