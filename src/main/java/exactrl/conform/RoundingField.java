package exactrl.conform;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Leaves;
import exactrl.field.Field;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Computes exactly, with a rounding-error bound on every value. A comparison is in doubt when its
 * margin lies inside the bound. One instance follows one path through the doubtful comparisons.
 */
final class RoundingField implements Field<Rounded> {
  private final List<Integer> reversed;
  private int doubts;
  private String firstDetour = "";

  /** Takes the doubtful comparisons with these numbers, ascending, against the exact answer. */
  RoundingField(List<Integer> reversed) {
    this.reversed = reversed;
  }

  /** The paths that leave this one at a later doubt than any that it reversed. */
  List<List<Integer>> detours() {
    return IntStream.range(reversed.isEmpty() ? 0 : reversed.get(reversed.size() - 1) + 1, doubts)
        .mapToObj(doubt -> Stream.concat(reversed.stream(), Stream.of(doubt)).toList())
        .toList();
  }

  /** The margin and the bound of the first comparison that was reversed, in words. */
  String firstDetour() {
    return firstDetour;
  }

  @Override
  public Rounded zero() {
    return of(EXACT.zero());
  }

  @Override
  public Rounded one() {
    return of(EXACT.one());
  }

  @Override
  public Rounded of(BigRational value) {
    return Rounded.of(EXACT.of(value));
  }

  @Override
  public Rounded add(Rounded a, Rounded b) {
    return a.plus(b);
  }

  @Override
  public Rounded subtract(Rounded a, Rounded b) {
    return a.plus(b.negated());
  }

  @Override
  public Rounded multiply(Rounded a, Rounded b) {
    return a.times(b);
  }

  @Override
  public Rounded divide(Rounded a, Rounded b) {
    return a.times(b.reciprocal());
  }

  @Override
  public Rounded min(Rounded a, Rounded b) {
    return a.or(b, EXACT.min(a.exact(), b.exact()));
  }

  @Override
  public Rounded max(Rounded a, Rounded b) {
    return a.or(b, EXACT.max(a.exact(), b.exact()));
  }

  @Override
  public boolean less(Rounded a, Rounded b) {
    return decide(a, b, EXACT.less(a.exact(), b.exact()));
  }

  @Override
  public boolean lessOrEqual(Rounded a, Rounded b) {
    return decide(a, b, EXACT.lessOrEqual(a.exact(), b.exact()));
  }

  @Override
  public boolean equal(Rounded a, Rounded b) {
    return decide(a, b, EXACT.equal(a.exact(), b.exact()));
  }

  private boolean decide(Rounded a, Rounded b, boolean exactly) {
    Rounded difference = subtract(a, b);
    double margin = difference.distanceTo(0);
    boolean certain =
        (a.isInput() && b.isInput())
            || difference.neverRounds()
            || margin > difference.errorBound();
    if (certain || !reversed.contains(doubts++)) {
      return exactly;
    }
    if (firstDetour.isEmpty()) {
      firstDetour =
          "a comparison has the exact margin "
              + Leaves.rough(margin)
              + ", inside its rounding-error bound "
              + Leaves.rough(difference.errorBound());
    }
    return !exactly;
  }
}
