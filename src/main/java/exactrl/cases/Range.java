package exactrl.cases;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import java.util.Optional;

/** The reals between two ends. An end that is absent is infinite. */
public record Range(Optional<End> lower, Optional<End> upper) {
  public static final Range ALL = new Range(Optional.empty(), Optional.empty());

  /** An open end is not part of its range. */
  public record End(BigRational value, boolean open) {}

  static Range of(BigRational only) {
    Optional<End> end = Optional.of(new End(only, false));
    return new Range(end, end);
  }

  public boolean contains(BigRational number) {
    return !meet(of(number)).isEmpty();
  }

  boolean isBounded() {
    return lower.isPresent() && upper.isPresent();
  }

  public boolean isEmpty() {
    if (!isBounded()) {
      return false;
    }
    int order = Rationals.compare(lower.get().value(), upper.get().value());
    return order > 0 || (order == 0 && (lower.get().open() || upper.get().open()));
  }

  /** The numbers in both. */
  Range meet(Range other) {
    return new Range(
        isTighter(lower, other.lower, 1) ? lower : other.lower,
        isTighter(upper, other.upper, -1) ? upper : other.upper);
  }

  /** The smallest range that holds both. */
  Range join(Range other) {
    return new Range(
        isTighter(lower, other.lower, 1) ? other.lower : lower,
        isTighter(upper, other.upper, -1) ? other.upper : upper);
  }

  private static boolean isTighter(Optional<End> a, Optional<End> b, int inward) {
    if (a.isEmpty() || b.isEmpty()) {
      return a.isPresent();
    }
    int order = inward * Rationals.compare(a.get().value(), b.get().value());
    return order > 0 || (order == 0 && a.get().open());
  }
}
