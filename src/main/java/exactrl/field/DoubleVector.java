package exactrl.field;

import java.util.Arrays;
import java.util.List;

/** The bulk operations on a primitive array, bit for bit as {@link Vector} defines them. */
final class DoubleVector extends Vector<Double> {
  private final double[] entries;

  DoubleVector(double[] entries) {
    this.entries = entries;
  }

  /** The entries, shared and not to be changed. */
  static double[] entriesOf(Vector<Double> vector) {
    return vector instanceof DoubleVector own
        ? own.entries
        : entriesOf(Fields.DOUBLE.vector(vector.toList()));
  }

  @Override
  public Field<Double> field() {
    return Fields.DOUBLE;
  }

  @Override
  public int size() {
    return entries.length;
  }

  @Override
  public Double get(int index) {
    return entries[index];
  }

  @Override
  public Vector<Double> plus(Vector<Double> other) {
    double[] result = copyOfMatching(other);
    for (int i = 0; i < result.length; i++) {
      result[i] = entries[i] + result[i];
    }
    return new DoubleVector(result);
  }

  @Override
  public Vector<Double> minus(Vector<Double> other) {
    double[] result = copyOfMatching(other);
    for (int i = 0; i < result.length; i++) {
      result[i] = entries[i] - result[i];
    }
    return new DoubleVector(result);
  }

  @Override
  public Vector<Double> min(Vector<Double> other) {
    double[] result = copyOfMatching(other);
    for (int i = 0; i < result.length; i++) {
      result[i] = Math.min(entries[i], result[i]);
    }
    return new DoubleVector(result);
  }

  @Override
  public Vector<Double> positivePart() {
    double[] result = new double[entries.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = Math.max(0.0, entries[i]);
    }
    return new DoubleVector(result);
  }

  @Override
  public Vector<Double> subtractedFrom(Double scalar) {
    double minuend = scalar;
    double[] result = new double[entries.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = minuend - entries[i];
    }
    return new DoubleVector(result);
  }

  @Override
  public Double sum() {
    double sum = 0;
    for (double entry : entries) {
      sum += entry;
    }
    return sum;
  }

  @Override
  public Double dot(Vector<Double> other) {
    other.requireSize(size());
    double[] factors = entriesOf(other);
    double sum = 0;
    for (int i = 0; i < entries.length; i++) {
      sum += entries[i] * factors[i];
    }
    return sum;
  }

  @Override
  public Double largest() {
    double largest = entries[0];
    for (int i = 1; i < entries.length; i++) {
      largest = Math.max(largest, entries[i]);
    }
    return largest;
  }

  @Override
  public Double smallest() {
    double smallest = entries[0];
    for (int i = 1; i < entries.length; i++) {
      smallest = Math.min(smallest, entries[i]);
    }
    return smallest;
  }

  @Override
  public Vector<Double> aboveSmallest() {
    double smallest = smallest();
    double[] result = new double[entries.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = entries[i] - smallest;
    }
    return new DoubleVector(result);
  }

  @Override
  public Double distance(Vector<Double> other) {
    other.requireSize(size());
    double[] others = entriesOf(other);
    // Magnitudes are ordered as their bits are, with NaN on top, and integers compare faster.
    long largest = 0;
    for (int i = 0; i < entries.length; i++) {
      largest =
          Math.max(largest, Double.doubleToRawLongBits(entries[i] - others[i]) & Long.MAX_VALUE);
    }
    return Double.longBitsToDouble(largest);
  }

  @Override
  public Vector<Double> sumsAhead(Ranking ranking) {
    requireSize(ranking.size());
    double[] result = new double[entries.length];
    double running = 0;
    for (int rank = 0; rank < result.length; rank++) {
      int index = ranking.indexAt(rank);
      int ahead = ranking.countAhead(index);
      result[index] = ahead == rank ? running : result[ranking.indexAt(ahead)];
      running += entries[index];
    }
    return new DoubleVector(result);
  }

  @Override
  public Vector<Double> select(int[] indices) {
    double[] result = new double[indices.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = indices[i] == NONE ? 0 : entries[indices[i]];
    }
    return new DoubleVector(result);
  }

  @Override
  public Vector<Double> concat(Vector<Double> other) {
    double[] result = new double[size() + other.size()];
    System.arraycopy(entries, 0, result, 0, size());
    System.arraycopy(entriesOf(other), 0, result, size(), other.size());
    return new DoubleVector(result);
  }

  @Override
  protected Vector<Double> contract(Matrix<Double> matrix, int rest) {
    return matrix instanceof DoubleMatrix prepared
        ? new DoubleVector(prepared.contract(entries, rest))
        : super.contract(matrix, rest);
  }

  @Override
  Vector<Double> maxima(List<List<AffineForm<Double>>> groups) {
    double sum = sum();
    double[] maxima = new double[groups.size()];
    for (int i = 0; i < maxima.length; i++) {
      List<AffineForm<Double>> group = groups.get(i);
      double largest = at(group.get(0), sum);
      for (int k = 1; k < group.size(); k++) {
        largest = Math.max(largest, at(group.get(k), sum));
      }
      maxima[i] = largest;
    }
    return new DoubleVector(maxima);
  }

  @Override
  boolean isLess(int index, int other) {
    return entries[index] < entries[other];
  }

  @Override
  int[] support() {
    int[] indices = new int[entries.length];
    int count = 0;
    for (int i = 0; i < entries.length; i++) {
      indices[count] = i;
      count += entries[i] == 0 ? 0 : 1;
    }
    return count == indices.length ? indices : Arrays.copyOf(indices, count);
  }

  private double at(AffineForm<Double> form, double sumOfX) {
    double[] weights = entriesOf(form.weights);
    double linear = form.uniform * sumOfX;
    for (int k = 0; k < weights.length; k++) {
      linear += weights[k] * entries[form.indices[k]];
    }
    return form.constant + linear;
  }

  private double[] copyOfMatching(Vector<Double> other) {
    other.requireSize(size());
    return entriesOf(other).clone();
  }
}
