package exactrl.enclosure;

import static exactrl.enclosure.Rounding.addUp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.Fractions;
import java.util.List;

/**
 * Vectors and matrices at a precision beyond doubles, with a proved bound on the error. Their
 * multipliers are plain finite doubles, which is all that iterative refinement needs.
 */
public interface BallArithmetic {
  /** The most bits that can be asked for: a radius is a double, and must not underflow. */
  int MOST_BITS = 830;

  /** The most bits that double-doubles leave after a long computation. */
  int QUICK_BITS = 56;

  /** One that is likely to leave this many bits of a result. */
  static BallArithmetic forBits(int bits) {
    return bits <= QUICK_BITS ? DoubleDoubleBalls.INSTANCE : new ScaledIntegerBalls(bits + 96);
  }

  Ball ball(List<BigRational> entries);

  Ball ball(double[] entries);

  /** The matrix with these rows, whose entries lie in [0, 1]. */
  Products matrix(List<Fractions> rows);

  /** An unknown vector, each of whose entries is within a radius of a centre. */
  interface Ball {
    /** Infinite or not a number after an overflow. */
    double radius();

    /** An entry of the centre, to within an ULP. */
    double estimate(int index);

    /** An entry, with this much more radius. Both radii must be finite. */
    DyadicInterval get(int index, double error);

    /** This + factor·other, for a ball of the same arithmetic. */
    Ball plus(double factor, Ball other);

    /** For a factor in [0, 1]. */
    Ball times(BigRational factor);

    /** As {@link #get}, but quick, and no sharper than doubles. */
    default Interval range(int index, double error) {
      double estimate = estimate(index);
      return Interval.around(estimate, addUp(addUp(radius(), error), Math.ulp(estimate)));
    }

    /** At least the size of an entry. */
    default double sizeAtMost(int index) {
      return addUp(Math.nextUp(Math.abs(estimate(index))), radius());
    }
  }

  /** A matrix M, prepared for products. */
  interface Products {
    /** v·M. */
    Ball timesRow(double[] row);

    /** M·v, whose radius may be as large as a tolerance if that is quicker. */
    Ball timesColumn(double[] column, double tolerance);

    /** A row in the nearest doubles, which must not be changed. */
    double[] estimates(int row);
  }
}
