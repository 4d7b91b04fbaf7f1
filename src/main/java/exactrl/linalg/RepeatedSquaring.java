package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.enclosure.DyadicMatrixBall;
import exactrl.enclosure.MatrixBall;
import exactrl.enclosure.Rounding;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Squares an enclosure of a matrix R until a power is plainly small or its trace plainly large. The
 * norm is the largest ℓ¹ norm of a row.
 */
final class RepeatedSquaring {
  private RepeatedSquaring() {}

  /** The most fraction bits with which a square of entries below 2 stays within longs. */
  static int precisionInLongs(int size) {
    return (60 - BigInteger.valueOf(size).bitLength()) / 2;
  }

  /** An enclosure of a power of R, measured in units of 2^−precision. */
  private interface Power {
    /** At least the centre's norm. */
    BigInteger norm();

    BigInteger radius();

    /** Within size·radius of the trace of every matrix in the enclosure. */
    BigInteger trace();

    Power squared();
  }

  private record InIntegers(DyadicMatrixBall ball) implements Power {
    @Override
    public BigInteger norm() {
      return ball.norm();
    }

    @Override
    public BigInteger radius() {
      return ball.radius();
    }

    @Override
    public BigInteger trace() {
      BigInteger trace = BigInteger.ZERO;
      for (int x = 0; x < ball.rows().size(); x++) {
        trace = trace.add(ball.rows().get(x).get(x));
      }
      return trace;
    }

    @Override
    public Power squared() {
      return new InIntegers(ball.times(ball));
    }
  }

  /** Each measure is rounded up to a unit, and one more unit of radius covers that of the trace. */
  private record InDoubles(MatrixBall ball) implements Power {
    @Override
    public BigInteger norm() {
      return units(ball.centreNorm());
    }

    @Override
    public BigInteger radius() {
      return units(ball.error()).add(BigInteger.ONE);
    }

    @Override
    public BigInteger trace() {
      return units(ball.trace());
    }

    @Override
    public Power squared() {
      return new InDoubles(ball.times(ball));
    }

    private static BigInteger units(double value) {
      return Rationals.ceiling(Doubles.exactly(Math.scalb(value, Rounding.PRECISION)));
    }
  }

  /** A verdict, unless {@code precision} fraction bits are too few to reach one. */
  static Optional<Stability> certify(Matrix<BigRational> r, int precision) {
    DyadicMatrixBall ball = DyadicMatrixBall.around(RationalVector.rowsOf(r), precision);
    return certify(new InIntegers(ball), r.rowCount(), precision);
  }

  static Optional<Stability> certify(MatrixBall r) {
    return certify(new InDoubles(r), r.size(), Rounding.PRECISION);
  }

  private static Optional<Stability> certify(Power first, int n, int precision) {
    BigInteger size = BigInteger.valueOf(n);
    BigInteger unit = BigInteger.ONE.shiftLeft(precision);
    Power power = first;
    // A bound on the norm of every lower power of R, in units of 2^−precision.
    BigInteger peak = unit;
    for (int squarings = 0; squarings <= precision; squarings++) {
      Work.checkTime();
      BigInteger norm = power.norm();
      BigInteger error = power.radius();
      BigInteger normBound = norm.add(error);
      if (normBound.shiftLeft(1).compareTo(unit) <= 0) {
        return Optional.of(constants(n, squarings, Rationals.of(peak, unit)));
      }
      BigInteger traceBound =
          power.trace().abs().subtract(error.multiply(size)).shiftRight(precision);
      if (traceBound.compareTo(size) >= 0) {
        return Optional.of(
            new Stability.LargeTrace(BigInteger.ONE.shiftLeft(squarings), traceBound, n));
      }
      if (error.compareTo(norm) > 0 || norm.bitLength() > 8L * precision) {
        break;
      }
      peak = peak.multiply(normBound.max(unit)).negate().shiftRight(precision).negate();
      power = power.squared();
    }
    return Optional.empty();
  }

  /**
   * With m = 2^squarings and ‖Rᵐ‖ ≤ 1/2, Bernoulli's inequality gives ρᵐ ≥ 1/2 for ρ = 1 − 1/(2m),
   * so ‖Rᵗ‖ ≤ 2·peak·ρᵗ. Going from the sup norm to ℓ¹ coordinates and back costs a factor n.
   */
  private static Stability constants(int n, int squarings, BigRational peak) {
    BigInteger twiceM = BigInteger.TWO.shiftLeft(squarings);
    return new Stability.Stable(
        Rationals.of(Rationals.ceiling(peak.multiply(2 * n)), BigInteger.ONE),
        Rationals.of(twiceM.subtract(BigInteger.ONE), twiceM));
  }
}
