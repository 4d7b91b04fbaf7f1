package exactrl.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.numeral.Numerals;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What an action pays: each of finitely many values with its probability.
 *
 * @param next the next state that comes with each value, or empty if the reward is independent of
 *     it. A terminal transition leads to the number {@link Mdp#ownStates}.
 */
public record Reward(
    Vector<BigRational> values, Vector<BigRational> probabilities, List<Integer> next) {
  private static final Vector<BigRational> CERTAIN = EXACT.vectorOf("1");
  private static final Vector<BigRational> FAILURE_OR_SUCCESS = EXACT.vectorOf("0", "1");

  public Reward {
    next = List.copyOf(next);
    if (values.size() != probabilities.size()) {
      throw new InvalidInputException(
          "", "has " + values.size() + " values but " + probabilities.size() + " probabilities");
    }
    if (!next.isEmpty() && values.size() != next.size()) {
      throw new InvalidInputException(
          "", "has " + values.size() + " values but " + next.size() + " next states");
    }
  }

  /** A reward that is independent of the next state. */
  public Reward(Vector<BigRational> values, Vector<BigRational> probabilities) {
    this(values, probabilities, List.of());
  }

  /** Always this value. */
  public static Reward of(BigRational value) {
    return new Reward(EXACT.vector(List.of(value)), CERTAIN);
  }

  /** 1 with probability p, and otherwise 0. */
  public static Reward bernoulli(BigRational p) {
    if (p.signum() < 0 || EXACT.less(EXACT.one(), p)) {
      throw new InvalidInputException(
          "", "is " + Numerals.brief(p) + ", but a probability lies between 0 and 1");
    }
    return new Reward(FAILURE_OR_SUCCESS, EXACT.vector(List.of(EXACT.subtract(EXACT.one(), p), p)));
  }

  public BigRational mean() {
    return values.dot(probabilities);
  }

  /** Whether each value comes with a next state. */
  public boolean isJoint() {
    return !next.isEmpty();
  }

  /** The chance of each next state, under a {@link #isJoint joint} law. */
  public Vector<BigRational> successors(int states) {
    int[] groupOfState = new int[states];
    Arrays.fill(groupOfState, Vector.NONE);
    int[] groupOfOutcome = new int[next.size()];
    int groups = 0;
    for (int i = 0; i < groupOfOutcome.length; i++) {
      int state = next.get(i);
      if (groupOfState[state] == Vector.NONE) {
        groupOfState[state] = groups++;
      }
      groupOfOutcome[i] = groupOfState[state];
    }
    return sums(probabilities, groupOfOutcome, groups).select(groupOfState);
  }

  /**
   * A joint law in its one shortest form, with the probabilities divided by their sum: outcomes in
   * order, equal ones added up, impossible ones dropped, and no next states if they or the values
   * are all the same.
   */
  public Reward simplified() {
    IntegerVector paid = RationalVector.from(values).numerators();
    IntegerVector chances = RationalVector.from(probabilities).numerators();
    Comparator<Integer> order =
        Comparator.<Integer, Integer>comparing(next::get).thenComparing(paid::get);
    int[] possible =
        IntStream.range(0, next.size())
            .filter(i -> chances.signum(i) > 0)
            .boxed()
            .sorted(order)
            .mapToInt(i -> i)
            .toArray();
    if (possible.length == 0) {
      // An MDP refuses this action for its transitions, so its reward is never seen.
      return of(EXACT.zero());
    }
    BigInteger some = paid.get(possible[0]);
    if (Arrays.stream(possible).allMatch(i -> paid.get(i).equals(some))) {
      return of(values.get(possible[0]));
    }
    int[] groupOfOutcome = new int[possible.length];
    int[] distinct = possible.clone();
    int last = 0;
    for (int k = 1; k < possible.length; k++) {
      if (order.compare(possible[k], distinct[last]) != 0) {
        distinct[++last] = possible[k];
      }
      groupOfOutcome[k] = last;
    }
    int[] kept = Arrays.copyOf(distinct, last + 1);
    Vector<BigRational> sums = sums(probabilities.select(possible), groupOfOutcome, kept.length);
    boolean hasOneSuccessor = next.get(kept[0]).equals(next.get(kept[last]));
    return new Reward(
        values.select(kept),
        sums.dividedBy(sums.sum()),
        hasOneSuccessor ? List.of() : Arrays.stream(kept).mapToObj(next::get).toList());
  }

  /** The sum of the weights in each group. */
  private static Vector<BigRational> sums(Vector<BigRational> weights, int[] groupOf, int groups) {
    RationalVector shared = RationalVector.from(weights);
    BigInteger[] sums = new BigInteger[groups];
    Arrays.fill(sums, BigInteger.ZERO);
    for (int i = 0; i < groupOf.length; i++) {
      sums[groupOf[i]] = sums[groupOf[i]].add(shared.numerators().get(i));
    }
    return RationalVector.of(IntegerVector.wrap(sums), shared.denominator()).reduced();
  }
}
