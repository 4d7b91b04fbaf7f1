package exactrl.linalg;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.PeerFields.COMMONS;
import static exactrl.testkit.ExactMatchers.exactly;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NonNegativeStabilityTest {
  @Property(seed = "17", tries = 100)
  void rowsNormalisedInDoublesGetTheVerdictOfSchurCohn(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Matrix<BigRational> k =
        EXACT.matrix(
            IntStream.range(0, 3)
                .mapToObj(x -> random.doubles(3).toArray())
                .map(
                    w ->
                        EXACT.vector(
                            3,
                            y -> Rationals.parse(Double.toHexString(w[y] / (w[0] + w[1] + w[2])))))
                .toList());
    assertThat(
        TangentStability.decide(k).isStable(), is(TangentStability.holds(COMMONS.matrixOf(k))));
  }

  @Test
  void theConstantsComeFromThePositiveSolution() {
    // x = (10, 4/3), so rho = 1 - 1/10 and C = 2 * 10 / (4/3).
    Stability.Stable stable =
        (Stability.Stable) TangentStability.decide(EXACT.matrixOf("1/2 3", "0 1/4"));
    assertThat(stable.rho(), exactly("9/10"));
    assertThat(stable.c(), exactly("15"));
  }

  @Test
  void aSingularSystemOrANegativeSolutionIsUnstable() {
    assertThat(
        TangentStability.decide(EXACT.matrixOf("1 0", "0 0")),
        is(new Stability.NoPositiveSolution()));
    assertThat(
        TangentStability.decide(EXACT.matrixOf("3 0", "0 0")),
        is(new Stability.NoPositiveSolution()));
  }
}
