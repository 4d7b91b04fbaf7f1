package exactrl.field;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Exact and double logarithms at once. Comparisons follow the exact ones and report a flip. */
final class ShadowLogarithms implements Logarithms<Shadow> {
  private final RealField reals;
  private final Consumer<Flip> listener;

  ShadowLogarithms(RealField reals, Consumer<Flip> listener) {
    this.reals = reals;
    this.listener = listener;
  }

  @Override
  public Real<Shadow> ln(Shadow x) {
    return new Both(EXACT.logarithms().ln(x.exact()), DOUBLE.logarithms().ln(x.approximate()));
  }

  @Override
  public Real<Shadow> infinity() {
    return new Both(EXACT.logarithms().infinity(), DOUBLE.logarithms().infinity());
  }

  @Override
  public Real<Shadow> largestMeanLog(
      Law<Shadow> x, Law<Shadow> y, Shadow mean, Shadow bound, Shadow reach) {
    return new Both(
        largestMeanLog(EXACT, Shadow::exact, x, y, mean, bound, reach),
        mean.approximate() < bound.approximate()
            ? largestMeanLog(DOUBLE, Shadow::approximate, x, y, mean, bound, reach)
            : DOUBLE.logarithms().infinity());
  }

  private static <T> Real<T> largestMeanLog(
      Field<T> field,
      Function<Shadow, T> part,
      Law<Shadow> x,
      Law<Shadow> y,
      Shadow mean,
      Shadow bound,
      Shadow reach) {
    Function<Vector<Shadow>, Vector<T>> parts =
        vector -> field.vector(vector.size(), i -> part.apply(vector.get(i)));
    return field
        .logarithms()
        .largestMeanLog(
            new Law<>(parts.apply(x.values()), parts.apply(x.probabilities())),
            new Law<>(parts.apply(y.values()), parts.apply(y.probabilities())),
            part.apply(mean),
            part.apply(bound),
            part.apply(reach));
  }

  private final class Both implements Real<Shadow> {
    private final Real<BigRational> exact;
    private final Real<Double> rounded;

    Both(Real<BigRational> exact, Real<Double> rounded) {
      this.exact = exact;
      this.rounded = rounded;
    }

    @Override
    public Real<Shadow> plus(Real<Shadow> other) {
      Both addend = (Both) other;
      return new Both(exact.plus(addend.exact), rounded.plus(addend.rounded));
    }

    @Override
    public Real<Shadow> times(long factor) {
      return new Both(exact.times(factor), rounded.times(factor));
    }

    @Override
    public Order compare(Real<Shadow> other) {
      Both right = (Both) other;
      Order order = exact.compare(right.exact);
      boolean flipped = order != Order.UNDECIDED && order != rounded.compare(right.rounded);
      // A flip holds finite numbers. An exactly infinite side was decided, and reported, by the
      // field.
      if (flipped && !isInfinite() && !other.isInfinite()) {
        listener.accept(
            switch (order) {
              case LESS -> new Flip(shadow(), "<", right.shadow(), true);
              case GREATER -> new Flip(right.shadow(), "<", shadow(), true);
              default ->
                  new Flip(shadow(), "==", new Shadow(reals.of(exact), other.approximate()), true);
            });
      }
      return order;
    }

    private Shadow shadow() {
      return new Shadow(reals.of(exact), approximate());
    }

    @Override
    public boolean isInfinite() {
      return exact.isInfinite();
    }

    @Override
    public double approximate() {
      return rounded.approximate();
    }

    @Override
    public Optional<Bounds<Shadow>> enclose(int bits) {
      return exact
          .enclose(bits)
          .map(
              bounds ->
                  new Bounds<>(
                      new Shadow(bounds.lo(), approximate()),
                      new Shadow(bounds.hi(), approximate())));
    }
  }
}
