package exactrl.meanfield;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The law under an index policy. Permuting arms that started in the same state changes nothing, so
 * the chain is lumped: a lump is one placement for each {@link Cohort}. At the end, each lump's
 * probability is shared equally among its joint states.
 */
final class IndexPolicyLaw<T> {
  /** A cohort's matrix is dense, so past this many placements two smaller cohorts are cheaper. */
  private static final int MAX_PLACEMENTS = 256;

  /** Heap to list the entries of the result, whose values are shared, and to compare them. */
  private static final int BYTES_PER_JOINT_STATE = 120;

  /** Heap for a lump's choices, and for its probability as a fraction. */
  private static final int BYTES_PER_LUMP = 1000;

  /** One numbered move for each cohort, and the probability that a lump makes them. */
  private record Choice(int lump, List<Integer> moves, BigRational probability) {}

  private final Matrix<T> kernel;
  private final Field<T> field;
  private final int states;
  private final Ranking ranking;
  private final int budget;
  private final List<Integer> from;
  private final List<Cohort<T>> cohorts = new ArrayList<>();
  private final List<Choice> choices = new ArrayList<>();

  IndexPolicyLaw(Matrix<T> kernel, Policy.Index<T> policy, List<Integer> from) {
    this.kernel = kernel;
    this.field = kernel.field();
    this.states = kernel.columnCount();
    this.ranking = Ranking.of(policy.priority());
    this.budget = policy.budget();
    this.from = from;
    int largest = 1;
    while (largest < from.size()
        && Placements.count(states, largest + 1).longValueExact() <= MAX_PLACEMENTS) {
      largest++;
    }
    for (int start : from.stream().distinct().toList()) {
      List<Integer> arms =
          IntStream.range(0, from.size()).filter(arm -> from.get(arm) == start).boxed().toList();
      for (int first = 0; first < arms.size(); first += largest) {
        cohorts.add(
            new Cohort<>(kernel, arms.subList(first, Math.min(first + largest, arms.size()))));
      }
    }
  }

  Vector<T> after(int steps, JointSpace space) {
    long moveBound = 1;
    int lumps = 1;
    for (Cohort<T> cohort : cohorts) {
      moveBound *= Placements.count(2 * states, cohort.size()).longValueExact();
      lumps *= cohort.placements().size();
    }
    Limits.require(
        "from",
        "the number of joint states and actions, up to symmetry,",
        moveBound,
        Limits.JOINT_ENTRIES);
    long bitsPerStep = from.size() * kernel.bitsPerProduct();
    Shapes.requireSteps(steps, bitsPerStep, Math.max(space.size(), moveBound));
    Limits.requireHeap(
        "from",
        "the law of these arms",
        (double) BYTES_PER_JOINT_STATE * space.size() + (double) BYTES_PER_LUMP * lumps);
    int[] lumpOf = new int[space.size()];
    int[] tuplesIn = new int[lumps];
    for (int rank = 0; rank < lumpOf.length; rank++) {
      for (Cohort<T> cohort : cohorts) {
        lumpOf[rank] = lumpOf[rank] * cohort.placements().size() + cohort.placement(space, rank);
      }
      tuplesIn[lumpOf[rank]]++;
    }
    IntStream.range(0, lumps).forEach(lump -> new Lump(lump).addChoices());
    Vector<T> shares = field.vector(lumps, lump -> field.of(Rationals.of(1, tuplesIn[lump])));
    return chain(lumps)
        .law(lumpOf[space.rank(from)], steps, bitsPerStep)
        .timesEach(shares)
        .select(lumpOf);
  }

  private FactoredChain<T> chain(int lumps) {
    int[] source =
        new int[cohorts.stream().mapToInt(Cohort::moveCount).reduce(1, Math::multiplyExact)];
    int[] choiceAt = new int[source.length];
    Arrays.fill(source, Vector.NONE);
    Arrays.fill(choiceAt, Vector.NONE);
    for (int i = 0; i < choices.size(); i++) {
      int cell = 0;
      for (int c = 0; c < cohorts.size(); c++) {
        cell = cell * cohorts.get(c).moveCount() + choices.get(i).moves().get(c);
      }
      source[cell] = choices.get(i).lump();
      choiceAt[cell] = i;
    }
    Vector<T> weights = field.vector(choices.size(), i -> field.of(choices.get(i).probability()));
    return new FactoredChain<>(
        lumps,
        source,
        weights.select(choiceAt),
        cohorts.stream().map(Cohort::transitions).toList());
  }

  /** Lists the ways to share each state's activations among the cohorts that have arms there. */
  private final class Lump {
    private record Cell(int cohort, int state, int arms) {}

    private final int number;
    private final List<Cell> cells = new ArrayList<>();
    private final int[] undecided = new int[states];
    private final int[] toActivate;
    private final int[] activeIn;

    Lump(int number) {
      this.number = number;
      int rest = number;
      for (int c = cohorts.size() - 1; c >= 0; c--) {
        Placements placements = cohorts.get(c).placements();
        int[] counts = placements.counts(rest % placements.size());
        rest /= placements.size();
        for (int state = 0; state < states; state++) {
          if (counts[state] > 0) {
            cells.add(new Cell(c, state, counts[state]));
            undecided[state] += counts[state];
          }
        }
      }
      toActivate = Policy.Index.activeCounts(ranking, budget, undecided);
      activeIn = new int[cells.size()];
    }

    void addChoices() {
      BigInteger allWays = BigInteger.ONE;
      for (int x = 0; x < states; x++) {
        allWays = allWays.multiply(Integers.binomial(undecided[x], toActivate[x]));
      }
      decide(0, BigInteger.ONE, allWays);
    }

    private void decide(int next, BigInteger ways, BigInteger allWays) {
      if (next == cells.size()) {
        choices.add(new Choice(number, moves(), Rationals.of(ways, allWays)));
        return;
      }
      Cell cell = cells.get(next);
      int wanted = toActivate[cell.state()];
      undecided[cell.state()] -= cell.arms();
      for (int k = Math.max(0, wanted - undecided[cell.state()]);
          k <= Math.min(wanted, cell.arms());
          k++) {
        activeIn[next] = k;
        toActivate[cell.state()] = wanted - k;
        decide(next + 1, ways.multiply(Integers.binomial(cell.arms(), k)), allWays);
      }
      toActivate[cell.state()] = wanted;
      undecided[cell.state()] += cell.arms();
    }

    private List<Integer> moves() {
      List<Integer> moves = new ArrayList<>(cohorts.size());
      for (int c = 0; c < cohorts.size(); c++) {
        List<Integer> rows = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
          Cell cell = cells.get(i);
          for (int arm = 0; cell.cohort() == c && arm < cell.arms(); arm++) {
            rows.add((arm < activeIn[i] ? states : 0) + cell.state());
          }
        }
        moves.add(cohorts.get(c).number(rows));
      }
      return moves;
    }
  }
}
