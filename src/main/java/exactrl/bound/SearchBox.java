package exactrl.bound;

import exactrl.bound.box.Cut;
import exactrl.bound.box.ErrorSum;
import exactrl.enclosure.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A range of doubles for each input, narrowed by any further {@link Cut}s, with a bound on a goal's
 * error there.
 */
final class SearchBox {
  /** Each cut that is not along a side slows every step. */
  private static final int MAX_CUTS = 32;

  final Goal goal;
  final Interval[] sides;
  final List<Cut> cuts;
  final double bound;
  final int depth;

  /** The cuts on offer, which are numbered after the sides. */
  private final List<Optional<Cut>> offers;

  /** What each cut is expected to gain; infinite until it has been tried. */
  double[] promise;

  /** A box inherits the bound of one that holds it, if that is lower. */
  SearchBox(Goal goal, Interval[] sides, List<Cut> cuts, double inherited, int depth) {
    this.goal = goal;
    double least = Math.min(inherited, goal.error.on(sides, cuts));
    Interval[] left = least == ErrorSum.NO_INPUT ? sides : goal.error.narrowed(sides);
    // A comparison can leave a sliver of a side, whose ULPs are far smaller.
    boolean sliver = false;
    for (int j = 0; j < sides.length; j++) {
      sliver |= left[j].width() < sides[j].width() / 8;
    }
    this.bound = sliver ? Math.min(least, goal.error.on(left, cuts)) : least;
    this.sides = left;
    this.cuts = cuts.isEmpty() ? cuts : cuts.stream().filter(cut -> !cut.isNeedless(left)).toList();
    this.offers = goal.error.offers();
    this.depth = depth;
    this.promise = new double[sides.length + offers.size()];
    Arrays.fill(promise, Double.POSITIVE_INFINITY);
  }

  boolean isEmpty() {
    return bound == ErrorSum.NO_INPUT;
  }

  /** About how long a half takes, in steps. */
  long cost() {
    return goal.cost + goal.cost * cuts.size() / 4;
  }

  boolean canCut(int j) {
    return j < sides.length
        ? goal.reads(j) && sides[j].width() > 0
        : cuts.size() < MAX_CUTS
            && offers.get(j - sides.length).filter(this::isSplitBy).isPresent();
  }

  /** The number of a cut on offer; −1 if there is none. */
  int firstOffer() {
    return IntStream.range(sides.length, promise.length)
        .filter(this::canCut)
        .findFirst()
        .orElse(-1);
  }

  /** A side's share of its input's range. One that spans many binades never counts as tiny. */
  double length(int j) {
    Interval side = sides[j];
    Interval whole = goal.whole[j];
    double share =
        (side.hi() / 2 - side.lo() / 2) / (whole.hi() / 2 - whole.lo() / 2 + Double.MIN_VALUE);
    double spread = Math.min(1, side.width() / (side.magnitude() + Double.MIN_VALUE));
    return Math.max(share, 0x1p-16 * spread);
  }

  double[] middle() {
    return Arrays.stream(sides).mapToDouble(Interval::middle).toArray();
  }

  /** Two boxes that share out the inputs of this one. */
  List<SearchBox> halves(int j) {
    if (j >= sides.length) {
      Cut half = offers.get(j - sides.length).orElseThrow();
      return List.of(within(half), within(half.opposite()));
    }
    Interval whole = goal.whole[j];
    Interval side = sides[j];
    if (side.lo() < 0 && side.hi() >= 0) {
      double cut = side.hi() == 0 ? -cut(side.negate(), whole) : -Double.MIN_VALUE;
      return cutAfter(j, cut);
    }
    return cutAfter(
        j, side.lo() < 0 ? -cut(side.negate(), whole) : Math.nextDown(cut(side, whole)));
  }

  /** A needless cut is dropped, and would be offered for ever. */
  private boolean isSplitBy(Cut cut) {
    return !cut.isNeedless(sides) && !cut.opposite().isNeedless(sides);
  }

  private List<SearchBox> cutAfter(int j, double lastOfFirst) {
    return List.of(
        with(j, new Interval(sides[j].lo(), lastOfFirst)),
        with(j, new Interval(Math.nextUp(lastOfFirst), sides[j].hi())));
  }

  private SearchBox with(int j, Interval side) {
    Interval[] part = sides.clone();
    part[j] = side;
    return new SearchBox(goal, part, cuts, bound, depth + 1);
  }

  private SearchBox within(Cut half) {
    return new SearchBox(
        goal, sides, Stream.concat(cuts.stream(), Stream.of(half)).toList(), bound, depth + 1);
  }

  /**
   * The first double of the upper part of a side that is not negative. It is a short one, as ULPs
   * change at powers of two. Near 0 the cuts speed up, or 1,000 would be needed to get there.
   */
  private static double cut(Interval side, Interval whole) {
    int top = Math.getExponent(side.hi());
    int binades = top - Math.getExponent(side.lo());
    int skipped = Math.min(binades / 2, (Math.getExponent(whole.magnitude()) - top) / 4);
    double step = Math.scalb(1.0, Math.getExponent(side.width()) - 1);
    double cut =
        skipped > 1 ? Math.scalb(1.0, top - skipped) : Math.rint(side.middle() / step) * step;
    if (cut > side.lo() && cut <= side.hi()) {
      return cut;
    }
    return Math.max(Math.nextUp(side.lo()), side.middle());
  }
}
