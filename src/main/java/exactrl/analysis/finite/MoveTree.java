package exactrl.analysis.finite;

import exactrl.meanfield.Placements;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Placements, grouped by the moves that they share. From a placement, each arm moves by the row of
 * its state-action pair; neighbours differ in few arms, so most of that work is done once for a
 * whole group. A step of the chain then costs about N passes over a vector, and needs no matrix.
 *
 * @param pairs the pair of each arm that the whole group moves, beyond those its parent moved
 * @param rest how many arms are left to the parts
 * @param parts two halves of the group, or none if it is one placement
 * @param first a placement in the group
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loops.
record MoveTree(int[] pairs, int rest, List<MoveTree> parts, int first) {

  /** The tree over these placements, of which each has {@code occupancy[placement][pair]} arms. */
  static MoveTree of(int[] placements, int[][] occupancy, int arms) {
    return grow(placements, occupancy, new int[occupancy[0].length], arms);
  }

  private static MoveTree grow(int[] group, int[][] occupancy, int[] moved, int unmoved) {
    int[] least = occupancy[group[0]].clone();
    int[] most = least.clone();
    for (int placement : group) {
      for (int pair = 0; pair < least.length; pair++) {
        least[pair] = Math.min(least[pair], occupancy[placement][pair]);
        most[pair] = Math.max(most[pair], occupancy[placement][pair]);
      }
    }
    IntStream.Builder shared = IntStream.builder();
    int widest = 0;
    for (int pair = 0; pair < least.length; pair++) {
      for (int arm = moved[pair]; arm < least[pair]; arm++) {
        shared.add(pair);
      }
      widest = most[pair] - least[pair] > most[widest] - least[widest] ? pair : widest;
    }
    int[] pairs = shared.build().toArray();
    int rest = unmoved - pairs.length;
    if (group.length == 1) {
      return new MoveTree(pairs, rest, List.of(), group[0]);
    }
    int axis = widest;
    int middle = (least[axis] + most[axis]) / 2;
    int[] low = Arrays.stream(group).filter(at -> occupancy[at][axis] <= middle).toArray();
    int[] high = Arrays.stream(group).filter(at -> occupancy[at][axis] > middle).toArray();
    return new MoveTree(
        pairs,
        rest,
        List.of(grow(low, occupancy, least, rest), grow(high, occupancy, least, rest)),
        group[0]);
  }

  int depth() {
    return parts.isEmpty() ? 0 : 1 + Math.max(parts.get(0).depth(), parts.get(1).depth());
  }

  /** A bound on the multiplications in one step of the chain. */
  long work(Placements space) {
    long work = 0;
    for (int arms = rest; arms < rest + pairs.length; arms++) {
      work += (long) space.states() * space.size(arms);
    }
    for (MoveTree part : parts) {
      work += part.work(space);
    }
    return work;
  }
}
