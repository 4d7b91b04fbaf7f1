package exactrl.meanfield;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.meanfield.OrbitPoint.Decisions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A point of an exact orbit as fractions. */
final class ExactPoint implements ProvedPoint {
  private final OrbitPoint<BigRational> point;
  private @Nullable Decisions decisions;
  private boolean isFixed;

  ExactPoint(OrbitPoint<BigRational> point) {
    this.point = point;
  }

  /** At a fixed point, this same object, so that nothing about it is computed again. */
  ExactPoint next() {
    if (isFixed) {
      return this;
    }
    OrbitPoint<BigRational> next = point.next();
    // A fixed point's denominator does not grow, so most others are told apart at once.
    RationalVector mass = RationalVector.from(point.mass());
    RationalVector image = RationalVector.from(next.mass());
    isFixed =
        image.denominator().equals(mass.denominator())
            && RationalVector.from(image.minus(mass)).numerators().bits() == 0;
    return isFixed ? this : new ExactPoint(next);
  }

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
    if (decisions == null) {
      decisions = point.decisions();
    }
    return decisions;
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
