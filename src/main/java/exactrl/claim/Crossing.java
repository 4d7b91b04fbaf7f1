package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Some parents, and then rounds in which each parent gives a case with some of its values replaced
 * by those of others. No case comes twice.
 */
final class Crossing implements Batch.Cursor {
  /** So many rounds without a new case show that little is left. */
  private static final int MAX_IDLE_ROUNDS = 8;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final int[][] parents;
  private final int[] choices;
  private final SplittableRandom random;

  /** A bit for each hash. A collision skips a case, and a repeat never gets through. */
  private final long[] seen;

  /** How far along its list of choices each variable is from the parent's value, in this round. */
  private final int[] shifts;

  private int parent;
  private int idleRounds;

  private Crossing(int[][] parents, int[] choices, int cases, SplittableRandom random) {
    this.parents = parents;
    this.choices = choices;
    this.random = random;
    this.seen = new long[Integer.highestOneBit(cases / 4 + 64)];
    this.shifts = new int[choices.length];
  }

  static Batch batch(
      Shape shape, List<List<Value<BigRational>>> parents, int cases, SplittableRandom random) {
    int variables = parents.get(0).size();
    int[][] positions = new int[parents.size()][variables];
    List<List<Value<BigRational>>> choices = new ArrayList<>();
    for (int variable = 0; variable < variables; variable++) {
      Map<Value<BigRational>, Integer> distinct = new LinkedHashMap<>();
      for (int parent = 0; parent < parents.size(); parent++) {
        positions[parent][variable] =
            distinct.computeIfAbsent(parents.get(parent).get(variable), unused -> distinct.size());
      }
      choices.add(List.copyOf(distinct.keySet()));
    }
    int[] counts = choices.stream().mapToInt(List::size).toArray();
    return new Batch(shape, choices, cases, new Crossing(positions, counts, cases, random));
  }

  @Override
  public boolean next(int[] positions) {
    while (true) {
      if (parent == parents.length && !startRound()) {
        return false;
      }
      int[] own = parents[parent++];
      long hash = 0;
      for (int i = 0; i < positions.length; i++) {
        int moved = own[i] + shifts[i];
        positions[i] = moved < choices[i] ? moved : moved - choices[i];
        hash = (Long.rotateLeft(hash, 23) + positions[i] + 1) * GOLDEN;
      }
      int bit = (int) (hash >>> Integer.SIZE) & (Long.SIZE * seen.length - 1);
      if ((seen[bit >> 6] & 1L << bit) == 0) {
        seen[bit >> 6] |= 1L << bit;
        idleRounds = 0;
        return true;
      }
    }
  }

  /** Moves one variable on to another value, and each of the others one time in three. */
  private boolean startRound() {
    if (shifts.length == 0 || idleRounds++ == MAX_IDLE_ROUNDS) {
      return false;
    }
    int changed = random.nextInt(shifts.length);
    for (int i = 0; i < shifts.length; i++) {
      shifts[i] = i == changed || random.nextInt(3) == 0 ? random.nextInt(choices[i]) : 0;
    }
    parent = 0;
    return true;
  }
}
