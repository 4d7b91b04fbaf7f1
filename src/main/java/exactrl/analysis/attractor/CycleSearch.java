package exactrl.analysis.attractor;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.DoubleArrays.distance;

import exactrl.Work;
import exactrl.analysis.attractor.Cell.Branch;
import exactrl.analysis.attractor.Conditions.Feasible;
import exactrl.certificate.Leaf.Side;
import exactrl.field.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Guesses the itineraries of cycles in doubles, and has each guess solved exactly. Simulation finds
 * the cycles that attract; a walk through all short itineraries finds those that repel too.
 */
final class CycleSearch {
  private static final int MAX_CYCLES = 16;
  private static final int MAX_WALKED_PERIOD = 12;
  private static final int MAX_SIMULATED_PERIOD = 256;

  private static final int SIMULATED_STEPS = 2_000;
  private static final int MAX_STARTS = 24;
  private static final int MAX_GUESSES_PER_ORBIT = 2;
  private static final int MAX_SOLVES = 100;
  private static final int MAX_COSTLY_SOLVES = 3;
  private static final long CHEAP_POINT_BITS = 1 << 18;
  private static final double TOLERANCE = 1e-9;

  private final PiecewiseMap phi;

  private final List<Cycle> cycles = new ArrayList<>();
  private final Set<List<Integer>> tried = new HashSet<>();

  /** Guesses with long numbers, which are solved only if no other cycle is found. */
  private final List<int[]> costly = new ArrayList<>();

  private OptionalInt unsolvedPeriod = OptionalInt.empty();
  private long wordsLeft;
  private long solvesLeft;
  private int periods;

  CycleSearch(PiecewiseMap phi) {
    this.phi = phi;
    wordsLeft = Dynamics.defaultBudget(phi.size) / 25;
    solvesLeft = Math.max(2, Math.min(MAX_SOLVES, wordsLeft / 25));
  }

  void run() {
    if (phi.linear().isPresent()) {
      ExactCycles.ofChain(phi, phi.linear().get()).forEach(this::add);
      return;
    }

    int starts = Math.min(phi.size, MAX_STARTS);
    for (int i = 0; i < starts; i++) {
      simulate(phi.corner(i * phi.size / starts));
    }
    simulate(phi.domain.centre());
    for (int period = 2; period <= MAX_WALKED_PERIOD; period++) {
      walk(Cell.whole(phi), new int[period], 1);
      if (isOutOfBudget()) {
        break;
      }
      periods = period;
    }
    costly.sort(Comparator.comparingInt(word -> word.length));
    costly.stream()
        .limit(MAX_COSTLY_SOLVES)
        .takeWhile(word -> cycles.isEmpty())
        .forEach(this::solve);
  }

  List<Cycle> cycles() {
    return cycles.stream()
        .sorted(Comparator.comparingInt(Cycle::period).thenComparing(this::ranks, Arrays::compare))
        .toList();
  }

  private int[] ranks(Cycle cycle) {
    return cycle.points().stream().map(Doubles::nearest).mapToInt(phi::region).toArray();
  }

  int periods() {
    return periods;
  }

  OptionalInt unsolvedPeriod() {
    return unsolvedPeriod;
  }

  private boolean isOutOfBudget() {
    return wordsLeft <= 0 || solvesLeft <= 0 || cycles.size() >= MAX_CYCLES;
  }

  private void simulate(double[] start) {
    Work.checkTime();
    double[][] tail = new double[2 * MAX_SIMULATED_PERIOD][];
    int[] ranks = new int[tail.length];
    double[] mass = start;
    for (int t = -SIMULATED_STEPS; t < tail.length; t++) {
      int rank = phi.region(mass);
      if (t >= 0) {
        tail[t] = mass;
        ranks[t] = rank;
      }
      double[] next = Dense.times(mass, phi.rounded(rank));
      if (distance(mass, next) < TOLERANCE) {
        return;
      }
      mass = next;
    }
    // An itinerary may repeat long before the points do, or in fewer steps than they take.
    int guesses = 0;
    for (int period = 2; period <= MAX_SIMULATED_PERIOD; period++) {
      int span = Math.max(period, MAX_SIMULATED_PERIOD / 4);
      boolean returns = distance(tail[0], tail[period]) < TOLERANCE;
      if (returns
          || (Arrays.equals(ranks, 0, span, ranks, period, period + span)
              && guesses++ < MAX_GUESSES_PER_ORBIT)) {
        int[] word = leastRotation(Arrays.copyOf(ranks, period));
        if (!isOutOfBudget() && !tried.contains(Arrays.stream(word).boxed().toList())) {
          double[][] product = phi.domain.projection;
          for (int rank : word) {
            product = Dense.times(product, phi.rounded(rank));
          }
          screen(word, product);
        }
      }
      if (returns) {
        return;
      }
    }
  }

  private static int[] leastRotation(int[] word) {
    return IntStream.range(0, word.length)
        .mapToObj(
            by -> IntStream.range(0, word.length).map(t -> word[(t + by) % word.length]).toArray())
        .min(Arrays::compare)
        .orElseThrow();
  }

  /**
   * Visits the feasible words that are the least of their rotations (necklaces). The word so far is
   * a repetition of its first {@code repeat} letters.
   */
  private void walk(Cell cell, int[] word, int repeat) {
    int length = cell.word().length();
    int least = length == 0 ? 0 : word[length - repeat];
    for (Branch branch : cell.branches(Cell::inDoubles, leaf -> {})) {
      if (branch.rank() < least || isOutOfBudget()) {
        continue;
      }
      Work.checkTime();
      wordsLeft--;
      word[length] = branch.rank();
      int nextRepeat = branch.rank() == least ? repeat : length + 1;
      if (length + 1 == word.length) {
        if (word.length % nextRepeat == 0) {
          screen(word, branch.product());
        }
      } else if (branch.witness(Cell::inDoubles) instanceof Feasible feasible) {
        walk(branch.enter(branch.product(), feasible), word, nextRepeat);
      }
    }
  }

  private void screen(int[] word, double[][] product) {
    Optional<double[]> start = Dense.fixedRow(product);
    if (!start.map(point -> isCycleStart(point, word)).orElseGet(() -> mayHoldCycles(word, product))
        || !tried.add(Arrays.stream(word).boxed().toList())) {
      return;
    }
    if (phi.solutionBits(word.length) * phi.size <= CHEAP_POINT_BITS) {
      solve(word);
    } else if (start.isPresent()) {
      costly.add(word.clone());
    }
  }

  private void solve(int[] word) {
    if (ExactCycles.fits(phi, word)) {
      solvesLeft--;
      ExactCycles.solve(phi, word).ifPresent(this::add);
    } else if (unsolvedPeriod.isEmpty()) {
      unsolvedPeriod = OptionalInt.of(word.length);
    }
  }

  /** Whether one step changes some solution of a singular equation m·product = m. */
  private boolean mayHoldCycles(int[] word, double[][] product) {
    // If the powers of (I + product)/2 converge, the rows of their limit span the solutions.
    double[][] limit = Dense.identity(phi.size);
    for (int x = 0; x < phi.size; x++) {
      limit[x][x] = 0.5;
      addMultiple(limit[x], 0.5, product[x]);
    }
    for (int squarings = 0; squarings < 16; squarings++) {
      limit = Dense.times(limit, limit);
    }
    wordsLeft -= 16;
    return !Arrays.stream(limit)
        .allMatch(row -> distance(row, Dense.times(row, phi.rounded(word[0]))) < TOLERANCE);
  }

  /** Whether a point's orbit follows a word and returns no sooner, up to rounding. */
  private boolean isCycleStart(double[] start, int[] word) {
    double[] mass = start;
    for (int t = 0; t < word.length; t++) {
      if ((t > 0 && distance(start, mass) < TOLERANCE)
          || Arrays.stream(mass).anyMatch(entry -> entry < -TOLERANCE)
          || phi.slack(mass, word[t], Side.REACHES) < -TOLERANCE
          || phi.slack(mass, word[t], Side.ENDS) < -TOLERANCE) {
        return false;
      }
      mass = Dense.times(mass, phi.rounded(word[t]));
    }
    return true;
  }

  private void add(Cycle cycle) {
    if (cycles.size() < MAX_CYCLES
        && cycles.stream()
            .noneMatch(
                known ->
                    known.points().stream()
                        .anyMatch(
                            point ->
                                FixedPoints.lexicographically(point, cycle.points().get(0))
                                    == 0))) {
      cycles.add(cycle);
    }
  }
}
