package exactrl.audit;

import exactrl.OutOfTimeException;
import exactrl.field.Field;
import exactrl.field.Flip;
import exactrl.field.IrrationalException;
import exactrl.field.Shadow;
import exactrl.field.ShadowField;
import exactrl.field.UndecidedException;
import java.util.Optional;
import java.util.function.Function;

/** Finds the first comparison of a computation that doubles decide the other way. */
final class FlipSearch {
  /** A few seconds, in the units of {@link #spend}. */
  private static final double BUDGET = 2e9;

  private static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  private double allowance;
  private Optional<Flip> found = Optional.empty();

  private FlipSearch(double allowance) {
    this.allowance = allowance;
  }

  static Optional<Flip> first(Function<Field<Shadow>, ?> computation) {
    return new FlipSearch(Double.POSITIVE_INFINITY).run(computation);
  }

  /** Gives up on long work: the shadow field has none of the exact field's shortcuts. */
  static Optional<Flip> firstWithinBudget(Function<Field<Shadow>, ?> computation) {
    return new FlipSearch(BUDGET).run(computation);
  }

  /** Gives up within a tenth of a second or so. */
  static Optional<Flip> firstAtOnce(Function<Field<Shadow>, ?> computation) {
    return new FlipSearch(BUDGET / 50).run(computation);
  }

  private Optional<Flip> run(Function<Field<Shadow>, ?> computation) {
    try {
      var unused = computation.apply(new ShadowField(this::stopAt, this::spend));
      return Optional.empty();
    } catch (Stop | UndecidedException | IrrationalException | OutOfTimeException stop) {
      return found;
    }
  }

  private void stopAt(Flip flip) {
    found = Optional.of(flip);
    throw new Stop();
  }

  /** An operation costs a gcd, which is quadratic in its length. */
  private void spend(long bits) {
    allowance -= 300 + bits * (5 + bits / 4000.0);
    if (allowance < 0) {
      throw new Stop();
    }
  }
}
