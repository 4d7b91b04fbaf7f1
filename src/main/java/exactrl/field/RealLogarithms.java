package exactrl.field;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import java.util.Optional;

/** The logarithms of the rationals, for those exact reals that are rational. */
final class RealLogarithms implements Logarithms<ExactReal> {
  private record Lifted(Real<BigRational> number) implements Real<ExactReal> {
    @Override
    public Real<ExactReal> plus(Real<ExactReal> other) {
      return new Lifted(number.plus(((Lifted) other).number));
    }

    @Override
    public Real<ExactReal> times(long factor) {
      return new Lifted(number.times(factor));
    }

    @Override
    public Order compare(Real<ExactReal> other) {
      return number.compare(((Lifted) other).number);
    }

    @Override
    public boolean isInfinite() {
      return number.isInfinite();
    }

    @Override
    public double approximate() {
      return number.approximate();
    }

    @Override
    public Optional<Bounds<ExactReal>> enclose(int bits) {
      return number
          .enclose(bits)
          .map(bounds -> new Bounds<>(ExactReal.of(bounds.lo()), ExactReal.of(bounds.hi())));
    }
  }

  @Override
  public Real<ExactReal> ln(ExactReal x) {
    return new Lifted(EXACT.logarithms().ln(rational(x)));
  }

  @Override
  public Real<ExactReal> infinity() {
    return new Lifted(EXACT.logarithms().infinity());
  }

  @Override
  public Real<ExactReal> largestMeanLog(
      Law<ExactReal> x, Law<ExactReal> y, ExactReal mean, ExactReal bound, ExactReal reach) {
    return new Lifted(
        EXACT
            .logarithms()
            .largestMeanLog(
                rational(x), rational(y), rational(mean), rational(bound), rational(reach)));
  }

  private static Law<BigRational> rational(Law<ExactReal> law) {
    return new Law<>(rational(law.values()), rational(law.probabilities()));
  }

  private static Vector<BigRational> rational(Vector<ExactReal> vector) {
    return EXACT.vector(vector.size(), i -> rational(vector.get(i)));
  }

  private static BigRational rational(ExactReal number) {
    try {
      return number.rational();
    } catch (IrrationalException e) {
      throw new UndecidedException("an IMED index is computed only from rational numbers");
    }
  }
}
