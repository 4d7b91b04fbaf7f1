package exactrl.field;

import java.util.ArrayList;
import java.util.List;

/**
 * The function x ↦ constant + (uniform·Σx + Σₖ weights(k)·x(indices(k))): a sparse row on top of a
 * constant one.
 */
public final class AffineForm<T> {
  final T constant;
  final T uniform;
  final int[] indices;
  final Vector<T> weights;

  public AffineForm(T constant, T uniform, int[] indices, Vector<T> weights) {
    weights.requireSize(indices.length);
    this.constant = constant;
    this.uniform = uniform;
    this.indices = indices.clone();
    this.weights = weights;
  }

  /** The function x ↦ constant + row·x. */
  public static <T> AffineForm<T> of(T constant, Vector<T> row) {
    Field<T> field = row.field();
    int[] support = row.support();
    Vector<T> weights = support.length == row.size() ? row : row.select(support);
    return new AffineForm<>(constant, field.zero(), support, weights);
  }

  /** The value of each form at x. */
  public static <T> Vector<T> values(List<AffineForm<T>> forms, Vector<T> x) {
    List<List<AffineForm<T>>> groups = new ArrayList<>(forms.size());
    for (AffineForm<T> form : forms) {
      groups.add(List.of(form));
    }
    return x.maxima(groups);
  }

  /** For each group of one or more forms, the largest of their values at x. */
  public static <T> Vector<T> maxima(List<List<AffineForm<T>>> groups, Vector<T> x) {
    return x.maxima(groups);
  }

  public T constant() {
    return constant;
  }

  T at(Vector<T> x, T sumOfX) {
    Field<T> field = x.field();
    T linear = field.multiply(uniform, sumOfX);
    for (int k = 0; k < indices.length; k++) {
      linear = field.add(linear, field.multiply(weights.get(k), x.get(indices[k])));
    }
    return field.add(constant, linear);
  }
}
