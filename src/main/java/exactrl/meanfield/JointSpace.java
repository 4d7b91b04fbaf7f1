package exactrl.meanfield;

import exactrl.InvalidInputException;
import exactrl.Limits;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The tuples of one state for each arm, ranked lexicographically with arm 0 most significant. */
public final class JointSpace {
  private final int states;
  private final int size;
  private final int[] strides;

  private JointSpace(int arms, int states) {
    this.states = states;
    strides = new int[arms];
    int stride = 1;
    for (int arm = arms - 1; arm >= 0; arm--) {
      strides[arm] = stride;
      stride *= states;
    }
    size = stride;
  }

  /** Refuses a space past {@link Limits#JOINT_ENTRIES}. */
  public static JointSpace of(int arms, int states) {
    Shapes.requireCount("arms", arms);
    Shapes.requireCount("states", states);
    Limits.require("", "the number of arms", arms, Limits.ARMS);
    if (StrictMath.pow(states, arms) > Limits.JOINT_ENTRIES) {
      BigInteger size = BigInteger.valueOf(states).pow(arms);
      String written = size.bitLength() > 80 ? "" : String.format(Locale.ROOT, " = %,d", size);
      throw new InvalidInputException(
          "",
          String.format(
              Locale.ROOT,
              "the joint space has %d^%d%s entries; the limit is %,d",
              states,
              arms,
              written,
              Limits.JOINT_ENTRIES));
    }
    return new JointSpace(arms, states);
  }

  public int size() {
    return size;
  }

  public int rank(List<Integer> tuple) {
    int rank = 0;
    for (int arm = 0; arm < strides.length; arm++) {
      rank += tuple.get(arm) * strides[arm];
    }
    return rank;
  }

  /** The state of one arm in the tuple of this rank. */
  public int state(int rank, int arm) {
    return rank / strides[arm] % states;
  }

  public List<Integer> tuple(int rank) {
    return IntStream.range(0, strides.length).mapToObj(arm -> state(rank, arm)).toList();
  }

  int swapWithNext(int rank, int arm) {
    return rank + (state(rank, arm + 1) - state(rank, arm)) * (strides[arm] - strides[arm + 1]);
  }
}
