package exactrl.meanfield;

import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Arms that start in one state. An index policy cannot tell them apart, so their state is a
 * multiset, and a move of theirs is a multiset of the kernel's rows (action · states + state).
 */
final class Cohort<T> {
  private final Matrix<T> kernel;
  private final List<Integer> arms;
  private final Placements placements;
  private final Map<List<Integer>, Integer> moves = new LinkedHashMap<>();
  private final Map<List<Integer>, Vector<T>> outcomes = new HashMap<>();

  Cohort(Matrix<T> kernel, List<Integer> arms) {
    this.kernel = kernel;
    this.arms = arms;
    placements = new Placements(kernel.columnCount(), arms.size());
  }

  int size() {
    return arms.size();
  }

  Placements placements() {
    return placements;
  }

  /** Where these arms are in the joint state of this rank. */
  int placement(JointSpace space, int rank) {
    int number = 0;
    for (int arm : arms) {
      number = placements.withOneMore(space.state(rank, arm))[number];
    }
    return number;
  }

  /** Numbers a move when it is first seen: few of the possible ones occur under an index policy. */
  int number(List<Integer> rows) {
    List<Integer> move = new ArrayList<>(rows);
    Collections.sort(move);
    return moves.computeIfAbsent(move, unused -> moves.size());
  }

  int moveCount() {
    return moves.size();
  }

  /** For each numbered move, the weight of each placement that it leads to. */
  Matrix<T> transitions() {
    return kernel
        .field()
        .matrix(moves.keySet().stream().map(this::outcome).toList(), placements().size());
  }

  private Vector<T> outcome(List<Integer> move) {
    Vector<T> outcome = kernel.row(move.get(0));
    for (int size = 2; size <= move.size(); size++) {
      Vector<T> before = outcome;
      outcome =
          outcomes.computeIfAbsent(
              move.subList(0, size),
              prefix -> addArm(before, prefix.size(), kernel.row(prefix.get(prefix.size() - 1))));
    }
    return outcome;
  }

  /** The law of this many arms, from that of all but the last and the last one's row. */
  private Vector<T> addArm(Vector<T> before, int count, Vector<T> row) {
    int size = placements.size(count);
    // At y·size + number: that placement less an arm in state y, if it has one.
    int[] withOneLess = new int[row.size() * size];
    Arrays.fill(withOneLess, Vector.NONE);
    List<Vector<T>> column = new ArrayList<>();
    for (int y = 0; y < row.size(); y++) {
      column.add(row.slice(y, y + 1));
      for (int smaller = 0; smaller < before.size(); smaller++) {
        withOneLess[y * size + placements.withOneMore(y)[smaller]] = smaller;
      }
    }
    return before.select(withOneLess).timesAlongFirstAxis(kernel.field().matrix(column));
  }
}
