package exactrl.field;

/** A random variable that takes finitely many values, each with a positive probability. */
public record Law<T>(Vector<T> values, Vector<T> probabilities) {
  public Law {
    probabilities.requireSize(values.size());
  }
}
