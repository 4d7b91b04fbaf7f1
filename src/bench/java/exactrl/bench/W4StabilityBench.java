package exactrl.bench;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.meanfield.MeanField;
import java.util.function.Supplier;

/**
 * IsStableOnTangent on 20 states. The matrix has negative entries, so its graph decides nothing.
 */
public class W4StabilityBench extends FlintWorkload {
  private final Matrix<BigRational> k = new Inputs().piece(20);

  @Override
  <T> Supplier<?> textbook(Field<T> field) {
    Matrix<T> converted = field.matrixOf(k);
    return () -> MeanField.isStableOnTangent(converted);
  }

  @Override
  Flint start() {
    return Flint.stability(k);
  }
}
