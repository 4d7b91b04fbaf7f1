package exactrl.field;

import static exactrl.field.Fields.DOUBLE;

import ch.obermuhlner.math.big.BigRational;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Computes exactly and in doubles at once. Each comparison takes the exact branch, and is reported
 * if doubles would have taken the other. An instance serves one computation, as a {@link RealField}
 * does.
 */
public final class ShadowField implements Field<Shadow> {
  private final RealField reals = new RealField();
  private final Consumer<Flip> listener;
  private final LongConsumer work;

  public ShadowField(Consumer<Flip> listener) {
    this(listener, bits -> {});
  }

  /**
   * @param work is told the bits of each exact sum, difference, product and quotient, so that it
   *     can end a computation that grows too costly
   */
  public ShadowField(Consumer<Flip> listener, LongConsumer work) {
    this.listener = listener;
    this.work = work;
  }

  @Override
  public Shadow zero() {
    return new Shadow(BigRational.ZERO, 0);
  }

  @Override
  public Shadow one() {
    return new Shadow(BigRational.ONE, 1);
  }

  @Override
  public Shadow of(BigRational value) {
    return new Shadow(reals.of(value), DOUBLE.of(value));
  }

  @Override
  public Shadow add(Shadow a, Shadow b) {
    return charged(reals.add(a.real(), b.real()), a.approximate() + b.approximate());
  }

  @Override
  public Shadow subtract(Shadow a, Shadow b) {
    return charged(reals.subtract(a.real(), b.real()), a.approximate() - b.approximate());
  }

  @Override
  public Shadow multiply(Shadow a, Shadow b) {
    return charged(reals.multiply(a.real(), b.real()), a.approximate() * b.approximate());
  }

  @Override
  public Shadow divide(Shadow a, Shadow b) {
    return charged(reals.divide(a.real(), b.real()), a.approximate() / b.approximate());
  }

  @Override
  public Shadow min(Shadow a, Shadow b) {
    return new Shadow(reals.min(a.real(), b.real()), Math.min(a.approximate(), b.approximate()));
  }

  @Override
  public Shadow max(Shadow a, Shadow b) {
    return new Shadow(reals.max(a.real(), b.real()), Math.max(a.approximate(), b.approximate()));
  }

  @Override
  public Shadow sqrt(Shadow a) {
    return charged(reals.sqrt(a.real()), DOUBLE.sqrt(a.approximate()));
  }

  @Override
  public Shadow exp(Shadow a) {
    return charged(reals.exp(a.real()), DOUBLE.exp(a.approximate()));
  }

  @Override
  public Shadow ln(Shadow a) {
    return charged(reals.ln(a.real()), DOUBLE.ln(a.approximate()));
  }

  @Override
  public Shadow enclosed(Shadow a) {
    return new Shadow(reals.enclosed(a.real()), a.approximate());
  }

  @Override
  public long bits(Shadow a) {
    return reals.bits(a.real());
  }

  @Override
  public boolean less(Shadow a, Shadow b) {
    return decide(a, "<", b, reals.less(a.real(), b.real()), a.approximate() < b.approximate());
  }

  @Override
  public boolean lessOrEqual(Shadow a, Shadow b) {
    return decide(
        a, "<=", b, reals.lessOrEqual(a.real(), b.real()), a.approximate() <= b.approximate());
  }

  @Override
  public boolean equal(Shadow a, Shadow b) {
    return decide(a, "==", b, reals.equal(a.real(), b.real()), a.approximate() == b.approximate());
  }

  @Override
  public Logarithms<Shadow> logarithms() {
    return new ShadowLogarithms(reals, listener);
  }

  private Shadow charged(ExactReal exact, double approximate) {
    work.accept(reals.bits(exact));
    return new Shadow(exact, approximate);
  }

  private boolean decide(Shadow a, String relation, Shadow b, boolean exactly, boolean inDoubles) {
    if (exactly != inDoubles) {
      listener.accept(new Flip(a, relation, b, exactly));
    }
    return exactly;
  }
}
