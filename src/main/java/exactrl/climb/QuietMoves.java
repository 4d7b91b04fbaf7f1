package exactrl.climb;

import exactrl.tape.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds moves of the inputs that change every rounding only a little. An ordinary move draws all
 * the roundings after it afresh, and so loses what was gained.
 *
 * <p>Near a point each input and each rounded result moves by a whole number of ULPs, and each
 * rounding error is linear in those numbers. So the changes in the errors form a lattice, and its
 * short vectors are the moves wanted.
 */
final class QuietMoves {
  private static final int MAX_ROUNDINGS = 48;
  private static final int MAX_INPUTS = 24;

  private QuietMoves() {}

  /**
   * Each move is a change of every input.
   *
   * @param at has been run and swept at the point
   * @param stride about how many ULPs an input may move; products stay linear up to 2²⁴
   */
  static List<double[]> around(Point point, Estimate at, Terrain terrain, double stride) {
    int[] roundings = weightiest(at, MAX_ROUNDINGS, false);
    int[] inputs = weightiest(at, MAX_INPUTS, true);
    List<double[]> basis = new ArrayList<>();
    List<double[]> steps = new ArrayList<>();
    double heaviest = IntStream.of(roundings).mapToDouble(i -> weight(at, i)).max().orElse(0);
    if (!(heaviest > 0 && Double.isFinite(heaviest))) {
      return List.of();
    }
    double price = 0x1p-4 / stride;
    for (int input : inputs) {
      int j = at.tape.nodes[input].id;
      double[] step = terrain.direction(point, j);
      if (step[j] != 0) {
        Arrays.setAll(step, k -> step[k] * Math.ulp(point.doubles[j]));
        double[] vector =
            Arrays.copyOf(
                changes(at, roundings, step, -1, heaviest), roundings.length + inputs.length);
        vector[roundings.length + steps.size()] = price;
        basis.add(vector);
        steps.add(step);
      }
    }
    double[] still = new double[point.doubles.length];
    for (int i : roundings) {
      basis.add(
          0,
          Arrays.copyOf(
              changes(at, roundings, still, i, heaviest), roundings.length + inputs.length));
    }
    List<double[]> moves = new ArrayList<>();
    for (double[] vector : Lattice.reduced(basis)) {
      double[] move = new double[still.length];
      for (int k = 0; k < steps.size(); k++) {
        double ulps = Math.rint(vector[roundings.length + k] / price);
        double[] step = steps.get(k);
        Arrays.setAll(move, j -> move[j] + ulps * step[j]);
      }
      if (!Arrays.equals(move, still)) {
        moves.add(move);
      }
    }
    return moves;
  }

  private static int[] weightiest(Estimate at, int most, boolean inputs) {
    return IntStream.range(0, at.tape.size())
        .filter(i -> inputs ? at.tape.nodes[i].operation == Operation.INPUT : at.room(i) > 0)
        .filter(i -> at.value[i] != 0 && (inputs || at.adjoint[i] != 0))
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -weight(at, i)))
        .limit(most)
        .mapToInt(i -> i)
        .sorted()
        .toArray();
  }

  private static double weight(Estimate at, int i) {
    return Math.abs(at.adjoint[i]) * Math.ulp(at.value[i]);
  }

  /** How each rounding error changes if the inputs move, or one result does, and no other. */
  private static double[] changes(
      Estimate at, int[] roundings, double[] inputs, int moved, double heaviest) {
    double[] shift = new double[at.tape.size()];
    double[] changes = new double[roundings.length];
    for (int i = 0, next = 0; i < shift.length; i++) {
      shift[i] =
          at.tape.nodes[i].operation == Operation.INPUT
              ? inputs[at.tape.nodes[i].id]
              : at.slopeByFirst(i) * shift[at.tape.a[i]]
                  + at.slopeBySecond(i) * shift[at.tape.b[i]];
      if (next < roundings.length && roundings[next] == i) {
        double ulp = Math.ulp(at.value[i]);
        // A tie goes to an even result, so it stays as it is only two ULPs further on.
        double own = i != moved ? 0 : Math.abs(at.rounding[i]) == ulp / 2 ? 2 * ulp : ulp;
        // Even a light rounding must hold still, or it would upset those after it.
        changes[next++] =
            (own - shift[i]) / ulp * Math.sqrt(Math.max(weight(at, i) / heaviest, 0x1p-6));
        shift[i] = own;
      }
    }
    return changes;
  }
}
