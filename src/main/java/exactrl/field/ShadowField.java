package exactrl.field;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import java.util.function.Consumer;

/**
 * Computes exactly and in doubles at once. Each comparison takes the exact branch, and is reported
 * if doubles would have taken the other.
 */
public final class ShadowField implements Field<Shadow> {
  private final Consumer<Flip> listener;

  public ShadowField(Consumer<Flip> listener) {
    this.listener = listener;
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
    return new Shadow(EXACT.add(a.exact(), b.exact()), a.approximate() + b.approximate());
  }

  @Override
  public Shadow subtract(Shadow a, Shadow b) {
    return new Shadow(EXACT.subtract(a.exact(), b.exact()), a.approximate() - b.approximate());
  }

  @Override
  public Shadow multiply(Shadow a, Shadow b) {
    return new Shadow(EXACT.multiply(a.exact(), b.exact()), a.approximate() * b.approximate());
  }

  @Override
  public Shadow divide(Shadow a, Shadow b) {
    return new Shadow(EXACT.divide(a.exact(), b.exact()), a.approximate() / b.approximate());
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

  private boolean decide(Shadow a, String relation, Shadow b, boolean exactly, boolean inDoubles) {
    if (exactly != inDoubles) {
      listener.accept(new Flip(a, relation, b, exactly));
    }
    return exactly;
  }
}
