package exactrl.bound;

import exactrl.Stage;
import exactrl.Work;
import exactrl.enclosure.Interval;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/**
 * Branch and bound. The open boxes always cover every goal's inputs, so the largest of their bounds
 * is proved whenever the search stops. All choices here bear on sharpness only.
 */
final class BoxSearch {
  /** It stops this close to a bound that cutting cannot lower. */
  private static final double TOLERANCE = 1e-3;

  /** A side is not cut while another is this much longer, for their ranges. */
  private static final double MAX_ASPECT = 64;

  /** In ULPs. Smaller boxes begin to show the last bits of their own few doubles. */
  private static final double SMALL_SIDE = 0x1p16;

  private static final Comparator<Box> HIGHEST_FIRST =
      (a, b) ->
          a.bound == b.bound ? Integer.compare(b.depth, a.depth) : Double.compare(b.bound, a.bound);

  private final PriorityQueue<Box> open = new PriorityQueue<>(HIGHEST_FIRST);
  private final List<Box> peaks = new ArrayList<>();
  private long work;
  private boolean converged;

  BoxSearch(List<Goal> goals) {
    for (Goal goal : goals) {
      Work.checkTime();
      keep(new Box(goal, goal.whole, Double.POSITIVE_INFINITY, 0));
    }
  }

  /** Cuts boxes for at most about this many steps of their tapes. */
  void run(long budget) {
    try (Stage progress = Work.stage("bound", budget)) {
      double floor = 0;
      long nextDive = 0;
      while (!open.isEmpty() && open.element().bound > floor * (1 + TOLERANCE)) {
        long before = work;
        if (work >= budget || Work.mustStop()) {
          return;
        } else if (work >= nextDive) {
          Optional<Box> peak = dive(open.element(), budget);
          peak.ifPresent(peaks::add);
          floor = Math.max(floor, peak.map(box -> box.bound).orElse(0.0));
          nextDive = work + Math.max(before / 4, work - before);
        } else if (!cutHighest()) {
          break;
        }
        progress.accept(work - before);
      }
      converged = true;
    }
  }

  /** The box with the largest bound; empty if no goal has an input. */
  Optional<Box> highest() {
    return Optional.ofNullable(open.peek());
  }

  /** Whether more work would hardly lower the bound. */
  boolean hasConverged() {
    return converged;
  }

  /** Boxes in which to look for a witness, the most promising first. */
  List<Box> peaks() {
    List<Box> all = new ArrayList<>(peaks);
    all.sort(HIGHEST_FIRST);
    highest().ifPresent(box -> all.add(Math.min(2, all.size()), box));
    return all;
  }

  /** Tries each side, and keeps the cut that lowers the bounds most. False if none can be cut. */
  private boolean cutHighest() {
    Box box = open.element();
    int longest = longestSide(box, 0);
    if (longest < 0) {
      return false;
    }
    List<Box> best = halves(box, longest);
    for (int j : box.goal.inputs) {
      if (j != longest
          && share(box, j) * MAX_ASPECT >= share(box, longest)
          && box.sides[j].width() > 0) {
        List<Box> other = halves(box, j);
        best = remaining(other, box) < remaining(best, box) ? other : best;
      }
    }
    open.remove();
    best.forEach(this::keep);
    return true;
  }

  /** The halves' bounds, as shares of their parent's. */
  private static double remaining(List<Box> halves, Box parent) {
    double sum = 0;
    for (Box half : halves) {
      sum += half.bound == parent.bound ? 1 : Math.max(0, half.bound / parent.bound);
    }
    return sum;
  }

  /** Follows the higher half down to a box so small that cutting no longer lowers its bound. */
  private Optional<Box> dive(Box start, long budget) {
    Box box = start;
    double earlier = Double.POSITIVE_INFINITY;
    for (double small = SMALL_SIDE * 4; !box.isEmpty(); ) {
      int side = longestSide(box, small);
      if (work >= budget || Work.mustStop()) {
        return Optional.empty();
      } else if (side >= 0) {
        List<Box> halves = halves(box, side);
        box = halves.get(halves.get(0).bound > halves.get(1).bound ? 0 : 1);
      } else if (small == 0
          || (Double.isFinite(earlier) && box.bound >= earlier * (1 - TOLERANCE))) {
        return Optional.of(box);
      } else {
        earlier = box.bound;
        small = Math.floor(small / 4);
      }
    }
    return Optional.empty();
  }

  /** Among the sides of more than this many ULPs; −1 if there is none. */
  private int longestSide(Box box, double ulps) {
    int longest = -1;
    for (int j : box.goal.inputs) {
      Interval side = box.sides[j];
      if (side.width() > ulps * Math.ulp(side.magnitude())
          && (longest < 0 || share(box, j) > share(box, longest))) {
        longest = j;
      }
    }
    return longest;
  }

  /**
   * A side's length, for its range. A side that spans many binades is never taken as very short.
   */
  private double share(Box box, int j) {
    Interval side = box.sides[j];
    Interval whole = box.goal.whole[j];
    double length =
        (side.hi() / 2 - side.lo() / 2) / (whole.hi() / 2 - whole.lo() / 2 + Double.MIN_VALUE);
    return Math.max(
        length, 0x1p-16 * Math.min(1, side.width() / (side.magnitude() + Double.MIN_VALUE)));
  }

  private List<Box> halves(Box box, int j) {
    work += 2 * box.goal.cost;
    return box.halves(j);
  }

  private void keep(Box box) {
    if (!box.isEmpty()) {
      open.add(box);
    }
  }
}
