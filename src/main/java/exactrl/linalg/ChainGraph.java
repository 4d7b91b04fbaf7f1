package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Which states of a Markov chain lead to which: an edge for each entry that is not 0. */
public final class ChainGraph {
  private final BitSet[] successors;

  private ChainGraph(BitSet[] successors) {
    this.successors = successors;
  }

  public static ChainGraph of(Matrix<BigRational> square) {
    BitSet[] successors = new BitSet[square.rowCount()];
    for (int x = 0; x < successors.length; x++) {
      successors[x] = support(RationalVector.from(square.row(x)).numerators());
    }
    return new ChainGraph(successors);
  }

  private static BitSet support(IntegerVector row) {
    BitSet support = new BitSet(row.size());
    for (int y = 0; y < row.size(); y++) {
      if (row.signum(y) != 0) {
        support.set(y);
      }
    }
    return support;
  }

  /** The recurrent classes, each in ascending order, ordered by their lowest states. */
  public List<List<Integer>> closedClasses() {
    BitSet[] reach = new BitSet[successors.length];
    for (int x = 0; x < reach.length; x++) {
      reach[x] = new BitSet();
      reach[x].or(successors[x]);
      reach[x].set(x);
    }
    // In a dense chain, most states reach all others in one step.
    BitSet[] growing =
        Arrays.stream(reach)
            .filter(from -> from.cardinality() < reach.length)
            .toArray(BitSet[]::new);
    for (int via = 0; via < reach.length; via++) {
      extend(growing, via, reach[via]);
    }
    List<List<Integer>> classes = new ArrayList<>();
    for (int x = 0; x < reach.length; x++) {
      int lowest = x;
      if (reach[x].nextSetBit(0) == x && reach[x].stream().allMatch(y -> reach[y].get(lowest))) {
        classes.add(reach[x].stream().boxed().toList());
      }
    }
    return List.copyOf(classes);
  }

  private static void extend(BitSet[] reach, int via, BitSet beyond) {
    for (BitSet from : reach) {
      if (from.get(via)) {
        from.or(beyond);
      }
    }
  }

  /** The groups of states that no step of either chain joins, ordered by their lowest states. */
  public List<List<Integer>> groupsWith(ChainGraph other) {
    List<BitSet> groups = new ArrayList<>();
    for (int x = 0; x < successors.length; x++) {
      BitSet joined = (BitSet) successors[x].clone();
      joined.or(other.successors[x]);
      joined.set(x);
      groups.stream().filter(joined::intersects).forEach(joined::or);
      groups.removeIf(joined::intersects);
      groups.add(joined);
    }
    groups.sort(Comparator.comparingInt(group -> group.nextSetBit(0)));
    return groups.stream().map(group -> group.stream().boxed().toList()).toList();
  }

  /** The gcd of the lengths of the cycles in a closed class. */
  public int period(List<Integer> closedClass) {
    int[] depth = new int[successors.length];
    Arrays.fill(depth, -1);
    List<Integer> queue = new ArrayList<>(List.of(closedClass.get(0)));
    depth[closedClass.get(0)] = 0;
    long period = 0;
    for (int next = 0; next < queue.size() && period != 1; next++) {
      int x = queue.get(next);
      for (int y = successors[x].nextSetBit(0); y >= 0; y = successors[x].nextSetBit(y + 1)) {
        if (depth[y] < 0) {
          depth[y] = depth[x] + 1;
          queue.add(y);
        }
        period = Integers.gcd(period, depth[x] + 1L - depth[y]);
      }
    }
    return (int) period;
  }
}
