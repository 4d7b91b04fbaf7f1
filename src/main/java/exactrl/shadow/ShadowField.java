package exactrl.shadow;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.Logarithms;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Computes exactly and in doubles at once. Each comparison takes the exact branch, and is reported
 * if doubles would have taken the other.
 */
public final class ShadowField implements Field<Shadow> {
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
    return new Shadow(EXACT.of(value), DOUBLE.of(value));
  }

  @Override
  public Shadow add(Shadow a, Shadow b) {
    return charged(EXACT.add(a.exact(), b.exact()), a.approximate() + b.approximate());
  }

  @Override
  public Shadow subtract(Shadow a, Shadow b) {
    return charged(EXACT.subtract(a.exact(), b.exact()), a.approximate() - b.approximate());
  }

  @Override
  public Shadow multiply(Shadow a, Shadow b) {
    return charged(EXACT.multiply(a.exact(), b.exact()), a.approximate() * b.approximate());
  }

  @Override
  public Shadow divide(Shadow a, Shadow b) {
    return charged(EXACT.divide(a.exact(), b.exact()), a.approximate() / b.approximate());
  }

  @Override
  public Shadow min(Shadow a, Shadow b) {
    return new Shadow(EXACT.min(a.exact(), b.exact()), Math.min(a.approximate(), b.approximate()));
  }

  @Override
  public Shadow max(Shadow a, Shadow b) {
    return new Shadow(EXACT.max(a.exact(), b.exact()), Math.max(a.approximate(), b.approximate()));
  }

  @Override
  public boolean less(Shadow a, Shadow b) {
    return decide(a, "<", b, EXACT.less(a.exact(), b.exact()), a.approximate() < b.approximate());
  }

  @Override
  public boolean lessOrEqual(Shadow a, Shadow b) {
    return decide(
        a, "<=", b, EXACT.lessOrEqual(a.exact(), b.exact()), a.approximate() <= b.approximate());
  }

  @Override
  public boolean equal(Shadow a, Shadow b) {
    return decide(
        a, "==", b, EXACT.equal(a.exact(), b.exact()), a.approximate() == b.approximate());
  }

  @Override
  public Logarithms<Shadow> logarithms() {
    return new ShadowLogarithms(listener);
  }

  private Shadow charged(BigRational exact, double approximate) {
    work.accept(
        (long) exact.getNumeratorBigInteger().bitLength()
            + exact.getDenominatorBigInteger().bitLength());
    return new Shadow(exact, approximate);
  }

  private boolean decide(Shadow a, String relation, Shadow b, boolean exactly, boolean inDoubles) {
    if (exactly != inDoubles) {
      listener.accept(new Flip(a, relation, b, exactly));
    }
    return exactly;
  }
}
