package exactrl.enclosure;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.lessThan;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.ErrorGrowth.Block;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ErrorGrowthTest {
  private static Block block(Matrix<BigRational> matrix) {
    return Block.of(DyadicMatrixBall.around(RationalVector.rowsOf(matrix), 128));
  }

  private static BigRational norm(Matrix<BigRational> matrix) {
    return EXACT.vector(matrix.rowCount(), x -> matrix.row(x).abs().sum()).largest();
  }

  /** What a step adds is multiplied by all the later matrices. */
  @Property(tries = 100, seed = "1")
  void theBoundsCoverTheWorstErrors(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Matrix<BigRational>> word =
        Stream.generate(
                () ->
                    EXACT.matrix(
                        Stream.generate(() -> EXACT.fractions(random.longs(2, -9, 10).toArray(), 7))
                            .limit(2)
                            .toList()))
            .limit(random.nextInt(1, 24))
            .toList();
    ErrorGrowth growth = ErrorGrowth.START;
    Matrix<BigRational> later = EXACT.matrixOf("1 0", "0 1");
    BigRational added = EXACT.zero();
    for (int t = 0; t < word.size(); t++) {
      growth = growth.then(block(word.get(t)));
      added = EXACT.add(added, norm(later));
      later = word.get(word.size() - 1 - t).times(later);
    }
    assertThat(growth.ofStart(), greaterThanOrEqualTo(Doubles.nearest(norm(later))));
    assertThat(growth.ofSteps(), greaterThanOrEqualTo(Doubles.nearest(added)));
  }

  @Test
  void aRotationWithANormAboveOneCostsFewBits() {
    Block rotation = block(EXACT.matrixOf("3/5 4/5", "-4/5 3/5"));
    ErrorGrowth growth = ErrorGrowth.START;
    for (int t = 0; t < 1_000_000; t++) {
      growth = growth.then(rotation);
    }
    // Each of the 20 levels multiplies it by at most 1 + √2, and its block by √2.
    assertThat(growth.ofSteps(), lessThan(Math.pow(2 + Math.sqrt(2), 20)));
  }
}
