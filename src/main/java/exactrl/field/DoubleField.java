package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import java.util.List;
import java.util.function.IntFunction;

/** Plain IEEE 754 arithmetic. */
final class DoubleField implements Field<Double> {
  private static final Double ZERO = 0.0;
  private static final Double ONE = 1.0;

  @Override
  public Double zero() {
    return ZERO;
  }

  @Override
  public Double one() {
    return ONE;
  }

  @Override
  public Double of(BigRational value) {
    return Doubles.nearest(value);
  }

  @Override
  public Double of(long value) {
    return (double) value;
  }

  @Override
  public Double add(Double a, Double b) {
    return a + b;
  }

  @Override
  public Double subtract(Double a, Double b) {
    return a - b;
  }

  @Override
  public Double multiply(Double a, Double b) {
    return a * b;
  }

  @Override
  public Double divide(Double a, Double b) {
    return a / b;
  }

  @Override
  public boolean less(Double a, Double b) {
    return a < b;
  }

  @Override
  public boolean lessOrEqual(Double a, Double b) {
    return a <= b;
  }

  @Override
  public boolean equal(Double a, Double b) {
    return a.doubleValue() == b.doubleValue();
  }

  @Override
  public Double min(Double a, Double b) {
    return Math.min(a, b);
  }

  @Override
  public Double max(Double a, Double b) {
    return Math.max(a, b);
  }

  @Override
  public Double sqrt(Double a) {
    return StrictMath.sqrt(a);
  }

  @Override
  public Double exp(Double a) {
    return StrictMath.exp(a);
  }

  @Override
  public Double ln(Double a) {
    return StrictMath.log(a);
  }

  @Override
  public Vector<Double> vector(List<Double> entries) {
    return vector(entries.size(), entries::get);
  }

  @Override
  public Vector<Double> vector(int size, IntFunction<Double> entry) {
    double[] entries = new double[size];
    for (int i = 0; i < size; i++) {
      entries[i] = entry.apply(i);
    }
    return new DoubleVector(entries);
  }

  @Override
  public Vector<Double> vectorOf(Vector<BigRational> exact) {
    return new DoubleVector(Doubles.nearest(exact));
  }

  @Override
  public Matrix<Double> matrix(List<Vector<Double>> rows, int columns) {
    return new DoubleMatrix(rows, columns);
  }

  @Override
  public Vector<Double> fractions(long[] numerators, long denominator) {
    double[] entries = new double[numerators.length];
    for (int i = 0; i < entries.length; i++) {
      entries[i] = (double) numerators[i] / (double) denominator;
    }
    return new DoubleVector(entries);
  }

  @Override
  public Logarithms<Double> logarithms() {
    return DoubleLogarithms.INSTANCE;
  }
}
