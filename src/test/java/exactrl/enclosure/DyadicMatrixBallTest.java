package exactrl.enclosure;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.RationalVector.rowsOf;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.Census;
import exactrl.analysis.attractor.Ugap;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DyadicMatrixBallTest {
  private static final double[] FIRST_COLUMN = {1, 0};

  /** A stretch by s undoes a squeeze by 1/s, and magnifies the rounding of it s times. */
  @ParameterizedTest
  @ValueSource(ints = {1, 100, 380, 395, 402, 420})
  void theErrorCoversRoundingThatALaterStepMagnifies(int power) {
    BigInteger s = BigInteger.valueOf(3).pow(power);
    DyadicMatrixBall squeeze = scaling(Rationals.of(BigInteger.ONE, s));
    DyadicMatrixBall stretch = scaling(Rationals.of(s, BigInteger.ONE));
    for (DyadicMatrixBall identity : List.of(squeeze.times(stretch), stretch.times(squeeze))) {
      double[] column = new double[2];
      double error = identity.inDoubles().addTo(column, 1, 1, FIRST_COLUMN);
      assertThat(Math.abs(column[0] - 1), lessThanOrEqualTo(error));
      assertThat(identity.isSharp(), is(power <= 100));
    }
  }

  @Test
  void itSurvivesACancellationThatDoublesCannot() {
    BigRational s = Rationals.parse("1e50");
    DyadicMatrixBall product = scaling(s).times(scaling(EXACT.divide(Rationals.of(1, 3), s)));
    assertThat(
        product.inDoubles().spreadBound(List.of(product.inDoubles().size())),
        closeTo(1.0 / 3, 1e-13));
  }

  /** This model's words run to a thousand letters, and stretch distances a hundredfold. */
  @Test
  void aSlowlyMixingModelIsProved() {
    assertThat(BanditAnalysis.of(Census.model(1, 1236)).dynamics().ugap(), is(Ugap.PROVED));
  }

  /** Multiplies the mass of state 0 by a factor. */
  private static DyadicMatrixBall scaling(BigRational factor) {
    Matrix<BigRational> matrix =
        EXACT.matrix(
            List.of(
                EXACT.vector(List.of(factor, EXACT.subtract(BigRational.ONE, factor))),
                EXACT.vectorOf("0", "1")));
    return DyadicMatrixBall.around(rowsOf(matrix), 640);
  }
}
