package exactrl.meanfield;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.meanfield.OrbitPoint.Decisions;
import java.util.Arrays;

/** A point of an exact orbit as fractions. */
record ExactPoint(OrbitPoint<BigRational> point) implements ProvedPoint {
  /** The length of the masses' numerators or of their common denominator. */
  int bits() {
    RationalVector mass = RationalVector.from(point.mass());
    return Math.max(mass.numerators().bits(), mass.denominator().bitLength());
  }

  @Override
  public Vector<BigRational> centre() {
    return point.mass();
  }

  @Override
  public BigRational radius() {
    return BigRational.ZERO;
  }

  @Override
  public Decisions decisions() {
    return point.decisions();
  }

  @Override
  public double largestMass() {
    return Arrays.stream(Doubles.nearest(point.mass())).map(Math::abs).max().orElse(0);
  }

  @Override
  public double[] massErrors(Vector<Double> masses) {
    return Doubles.nearest(Doubles.exactly(masses).minus(point.mass()));
  }

  @Override
  public double[] activationErrors(Vector<Double> activation) {
    return Doubles.nearest(Doubles.exactly(activation).minus(point.activation()));
  }
}
