package exactrl.bound;

import exactrl.Stage;
import exactrl.Work;
import exactrl.enclosure.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;

/**
 * Branch and bound. The open boxes always cover every goal's inputs, so the largest of their bounds
 * is proved whenever the search stops. All choices here bear on sharpness only.
 */
final class BoxSearch {
  /** It stops this close to a bound that cutting cannot lower. */
  private static final double TOLERANCE = 1e-3;

  /** While another side is this much longer, a side is cut only for a large gain. */
  private static final double MAX_ASPECT = 64;

  private static final double LARGE_GAIN = 0.25;

  /** A side's promise grows by this with each cut of another, so that it is tried again. */
  private static final double REVIVAL = 1.3;

  /** While other cuts are on offer, the many sides are tried at one depth in this many. */
  private static final int DEPTHS_PER_SIDE = 4;

  /** In ULPs. Smaller boxes begin to show the last bits of their own few doubles. */
  private static final double SMALL_SIDE = 0x1p16;

  /** In steps: some hundredths of a second. Most searches end sooner. */
  private static final long FIRST_PAUSE = 200_000;

  /**
   * The share of the bound that the whole budget must be worth. The search gives up when its last
   * stretch of work gained less than its part of that.
   */
  private static final double PRICE_OF_BUDGET = 0.3;

  /** A bound this many times what tiny boxes give may rest on a plateau, and then fall steeply. */
  private static final double FAR_ABOVE = 2.5;

  private static final Comparator<SearchBox> HIGHEST_FIRST =
      (a, b) ->
          a.bound == b.bound ? Integer.compare(b.depth, a.depth) : Double.compare(b.bound, a.bound);

  private final PriorityQueue<SearchBox> open = new PriorityQueue<>(HIGHEST_FIRST);
  private final List<SearchBox> peaks = new ArrayList<>();
  private long work;
  private boolean converged;

  BoxSearch(List<Goal> goals) {
    for (Goal goal : goals) {
      Work.checkTime();
      keep(new SearchBox(goal, goal.whole, List.of(), Double.POSITIVE_INFINITY, 0));
    }
  }

  /**
   * Cuts boxes for at most about this many steps of their tapes.
   *
   * @param goesOn is asked each time that the work has grown fourfold
   */
  void run(long budget, BooleanSupplier goesOn) {
    try (Stage progress = Work.stage("bound", budget)) {
      double floor = 0;
      double atLastPause = Double.POSITIVE_INFINITY;
      long nextDive = 0;
      long nextPause = FIRST_PAUSE;
      while (!open.isEmpty() && open.element().bound > floor * (1 + TOLERANCE)) {
        long before = work;
        double bound = open.element().bound;
        if (work >= budget || Work.mustStop()) {
          return;
        } else if (work >= nextPause) {
          double gain = 1 - bound / atLastPause;
          boolean stalls = gain < PRICE_OF_BUDGET * work / budget && bound < FAR_ABOVE * floor;
          if (stalls || !goesOn.getAsBoolean()) {
            return;
          }
          atLastPause = bound;
          nextPause = 4 * work;
        } else if (work >= nextDive) {
          Optional<SearchBox> peak = dive(open.element(), budget);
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
  Optional<SearchBox> highest() {
    return Optional.ofNullable(open.peek());
  }

  /** Whether more work would hardly lower the bound. */
  boolean hasConverged() {
    return converged;
  }

  /** Boxes in which to look for a witness, the most promising first. */
  List<SearchBox> peaks() {
    List<SearchBox> all = new ArrayList<>(peaks);
    all.sort(HIGHEST_FIRST);
    highest().ifPresent(box -> all.add(Math.min(2, all.size()), box));
    return all;
  }

  /**
   * Keeps the cut that lowers the bounds most. Sides are tried in the order of what they gained in
   * the box's ancestors, until none promises more. False if no side can be cut.
   */
  private boolean cutHighest() {
    SearchBox box = open.element();
    int longest = longestSide(box, 0);
    if (longest < 0) {
      return false;
    }
    double[] promise = box.promise.clone();
    boolean[] tried = new boolean[promise.length];
    if (box.firstOffer() >= 0 && (box.depth + 1) % DEPTHS_PER_SIDE != 0) {
      Arrays.fill(tried, 0, box.sides.length, true);
    }
    List<SearchBox> best = List.of();
    double most = -1;
    int chosen = longest;
    for (int j = mostPromising(box, tried);
        j >= 0 && (best.isEmpty() || box.promise[j] > most);
        j = mostPromising(box, tried)) {
      tried[j] = true;
      List<SearchBox> halves = halves(box, j);
      // Any other cut counts as one of the longest side.
      double length = j < box.sides.length ? box.length(j) / box.length(longest) : 1;
      double gain = gain(halves, box);
      // Small gains go on for ever, and on a plateau only cutting the longest side leads anywhere.
      promise[j] = (gain >= LARGE_GAIN || length * MAX_ASPECT >= 1 ? gain : 0) + TOLERANCE * length;
      if (best.isEmpty() || promise[j] > most) {
        most = promise[j];
        best = halves;
        chosen = j;
      }
    }
    for (int j = 0; j < promise.length; j++) {
      promise[j] = Math.max(promise[j], TOLERANCE) * (j == chosen ? 0.75 : REVIVAL);
    }
    open.remove();
    for (SearchBox half : best) {
      half.promise = promise;
      keep(half);
    }
    return true;
  }

  private static int mostPromising(SearchBox box, boolean[] tried) {
    int best = -1;
    for (int j = 0; j < tried.length; j++) {
      if (!tried[j] && box.canCut(j) && (best < 0 || box.promise[j] > box.promise[best])) {
        best = j;
      }
    }
    return best;
  }

  /** What the two halves lose of their parent's bound, from 0 to 2. */
  private static double gain(List<SearchBox> halves, SearchBox parent) {
    double sum = 0;
    for (SearchBox half : halves) {
      sum += half.bound == parent.bound ? 0 : 1 - Math.max(0, half.bound / parent.bound);
    }
    return sum;
  }

  /** Follows the higher half down to a box so small that cutting no longer lowers its bound. */
  private Optional<SearchBox> dive(SearchBox start, long budget) {
    SearchBox box = start;
    double earlier = Double.POSITIVE_INFINITY;
    for (double small = SMALL_SIDE * 4; !box.isEmpty(); ) {
      int side = longestSide(box, small);
      side = side < 0 ? box.firstOffer() : side;
      if (work >= budget || Work.mustStop()) {
        return Optional.empty();
      } else if (side >= 0) {
        List<SearchBox> halves = halves(box, side);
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
  private int longestSide(SearchBox box, double ulps) {
    int longest = -1;
    for (int j : box.goal.inputs) {
      Interval side = box.sides[j];
      if (side.width() > ulps * Math.ulp(side.magnitude())
          && (longest < 0 || box.length(j) > box.length(longest))) {
        longest = j;
      }
    }
    return longest;
  }

  private List<SearchBox> halves(SearchBox box, int j) {
    work += 2 * box.cost();
    return box.halves(j);
  }

  private void keep(SearchBox box) {
    if (!box.isEmpty()) {
      open.add(box);
    }
  }
}
