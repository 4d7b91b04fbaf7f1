package exactrl.imed;

import exactrl.field.AffineForm;
import exactrl.field.Field;
import exactrl.field.Law;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What was seen of one action in one state, with one pseudo-observation of reward ½ and a uniform
 * successor. Only sorted counts are kept, so even in doubles the order of observations has no
 * effect.
 */
public final class PairStatistics<T> {
  private final Field<T> field;
  private final int states;
  private final List<T> rewards = new ArrayList<>(2);
  private long[] rewardCounts = {1};
  private int[] successors = {};
  private long[] successorCounts = {};
  private long pulls;

  private @Nullable Vector<T> rewardVector;
  private @Nullable AffineForm<T> value;
  private @Nullable Law<T> rewardLaw;
  private @Nullable Vector<T> transitions;

  PairStatistics(Field<T> field, int states) {
    this.field = field;
    this.states = states;
    rewards.add(Settings.priorReward(field));
  }

  /** N, which leaves the pseudo-observation out. */
  public long pulls() {
    return pulls;
  }

  /** (½ + the sum of the rewards) / (N + 1). */
  public T meanReward() {
    return value().constant();
  }

  /** How often each reward was seen, in ascending order; ½ counts once more. */
  public Map<T, Long> rewardCounts() {
    Map<T, Long> counts = new LinkedHashMap<>();
    for (int i = 0; i < rewardCounts.length; i++) {
      counts.put(rewards.get(i), rewardCounts[i]);
    }
    return Collections.unmodifiableMap(counts);
  }

  /** The empirical distribution of the reward. */
  Law<T> rewardLaw() {
    if (rewardLaw == null) {
      rewardLaw = new Law<>(rewardVector(), field.fractions(rewardCounts, pulls + 1));
    }
    return rewardLaw;
  }

  /** For each state, (1/S + the number of moves to it) / (N + 1). */
  public Vector<T> transitions() {
    if (transitions == null) {
      long[] shares = new long[states];
      Arrays.fill(shares, 1);
      for (int k = 0; k < successors.length; k++) {
        shares[successors[k]] += successorCounts[k] * states;
      }
      transitions = field.fractions(shares, (pulls + 1) * states);
    }
    return transitions;
  }

  /** The function phi ↦ r + p·phi. */
  public AffineForm<T> value() {
    if (value == null) {
      T rewardSum = rewardVector().dot(field.fractions(rewardCounts, 1));
      value =
          new AffineForm<>(
              field.divide(rewardSum, field.of(pulls + 1)),
              field.divide(field.one(), field.of((pulls + 1) * states)),
              successors,
              field.fractions(successorCounts, pulls + 1));
    }
    return value;
  }

  /** Whether both saw the same rewards and the same successors, equally often. */
  public boolean sameAs(PairStatistics<T> other) {
    return pulls == other.pulls
        && Arrays.equals(successors, other.successors)
        && Arrays.equals(successorCounts, other.successorCounts)
        && Arrays.equals(rewardCounts, other.rewardCounts)
        && rewards.equals(other.rewards);
  }

  void observe(T reward, int next) {
    int rank = Collections.binarySearch(rewards, reward, this::compare);
    if (rank < 0) {
      rank = -rank - 1;
      rewards.add(rank, reward);
      rewardCounts = withZeroAt(rank, rewardCounts);
      rewardVector = null;
    }
    rewardCounts[rank]++;
    int slot = Arrays.binarySearch(successors, next);
    if (slot < 0) {
      slot = -slot - 1;
      successors = Arrays.copyOf(successors, successors.length + 1);
      System.arraycopy(successors, slot, successors, slot + 1, successorCounts.length - slot);
      successors[slot] = next;
      successorCounts = withZeroAt(slot, successorCounts);
    }
    successorCounts[slot]++;
    pulls++;
    value = null;
    rewardLaw = null;
    transitions = null;
  }

  private Vector<T> rewardVector() {
    if (rewardVector == null) {
      rewardVector = field.vector(rewards);
    }
    return rewardVector;
  }

  private int compare(T a, T b) {
    return field.equal(a, b) ? 0 : field.less(a, b) ? -1 : 1;
  }

  private static long[] withZeroAt(int position, long[] counts) {
    long[] longer = new long[counts.length + 1];
    System.arraycopy(counts, 0, longer, 0, position);
    System.arraycopy(counts, position, longer, position + 1, counts.length - position);
    return longer;
  }
}
