package exactrl.catalog.mistakes;

import static exactrl.catalog.mistakes.MistakeFamily.mistake;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import exactrl.meanfield.JointSpace;
import exactrl.meanfield.Policy;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Mistakes in how mass and arms are moved. */
final class KernelMistakes {
  private static final String MAP = "meanFieldMap";
  private static final String STEP = "rmabStep";
  private static final String LAW = "rmabLaw";

  private KernelMistakes() {}

  static List<MistakeFamily> all() {
    return List.of(
        mistake("kernel-transposed", "Reads P[y][x] for P[x][y]; a row is the state that is left.")
            .reading(a -> kernels(a, Matrix::transpose), MAP, STEP, LAW),
        mistake("kernels-swapped", "Moves the active part by P0, and the passive part by P1.")
            .reading(a -> a.with("P0", a.get("P1")).with("P1", a.get("P0")), MAP, STEP, LAW),
        mistake("rows-normalised", "Scales the rows of P0 and P1 to sum 1; they are used as given.")
            .reading(a -> kernels(a, p -> rows(p, KernelMistakes::normalised)), MAP, STEP, LAW),
        mistake("result-normalised", "Scales the result to sum 1; it need not be a distribution.")
            .in((right, a) -> stepwise(a, now -> normalised(vector(right, withSteps(now, 1)))), MAP)
            .in((right, a) -> new Value.Numbers<>(normalised(vector(right, a))), LAW),
        mistake("steps-ignored", "Takes one step, whatever 'steps' says.")
            .reading(a -> withSteps(a, 1), MAP, LAW),
        mistake("one-step-too-many", "Takes steps + 1 steps; 0 steps give the start.")
            .reading(a -> withSteps(a, steps(a) + 1), MAP, LAW),
        mistake("from-and-to-swapped", "Computes Step(to, from).")
            .reading(a -> a.with("from", a.get("to")).with("to", a.get("from")), STEP),
        mistake("joint-actions-reversed", "Ranks joint actions with arm 0 least significant.")
            .reading(a -> table(a, t -> rows(t, row -> row.select(reversal(a, 2)))), STEP, LAW),
        mistake("joint-states-reversed", "Ranks joint states with arm 0 least significant.")
            .reading(KernelMistakes::withRowsReversed, STEP)
            .in(
                (right, a) ->
                    new Value.Numbers<>(
                        vector(right, withRowsReversed(a)).select(reversal(a, states(a)))),
                LAW),
        mistake("policy-normalised", "Scales the policy's rows to sum 1; they are used as given.")
            .reading(a -> table(a, t -> rows(t, KernelMistakes::normalised)), STEP, LAW),
        mistake(
                "first-arms-activated",
                "Activates a state's first arms, not a uniform choice of them.")
            .reading(KernelMistakes::withFirstArmsActive, STEP, LAW));
  }

  /** Applies a one-step map to the mass, as often as the arguments say. */
  static Value<BigRational> stepwise(
      Arguments<BigRational> a, Function<Arguments<BigRational>, Vector<BigRational>> step) {
    Value<BigRational> mass = a.get("mass");
    for (int t = 0; t < steps(a); t++) {
      mass = new Value.Numbers<>(step.apply(a.with("mass", mass)));
    }
    return mass;
  }

  static Matrix<BigRational> rows(
      Matrix<BigRational> matrix, UnaryOperator<Vector<BigRational>> change) {
    return EXACT.matrix(matrix.rows().stream().map(change).toList(), matrix.columnCount());
  }

  private static Arguments<BigRational> withRowsReversed(Arguments<BigRational> a) {
    return table(
        a, t -> EXACT.matrix(IntStream.of(reversal(a, states(a))).mapToObj(t::row).toList()));
  }

  private static Arguments<BigRational> withFirstArmsActive(Arguments<BigRational> a) {
    if (!(a.policy("policy") instanceof Policy.Index<BigRational> index)) {
      return a;
    }
    int arms = a.jointState("from").size();
    JointSpace space = JointSpace.of(arms, states(a));
    // Refuses a table that is too large to build.
    int actions = JointSpace.of(arms, 2 * states(a)).size() / space.size();
    List<Vector<BigRational>> rows =
        IntStream.range(0, space.size())
            .map(rank -> firstArms(index, space.tuple(rank)))
            .mapToObj(chosen -> Identity.row(EXACT, actions, chosen))
            .toList();
    return a.with("policy", new Value.Table<>(EXACT.matrix(rows)));
  }

  private static int firstArms(Policy.Index<BigRational> index, List<Integer> tuple) {
    int[] counts = new int[index.priority().size()];
    tuple.forEach(x -> counts[x]++);
    int[] active = Policy.Index.activeCounts(Ranking.of(index.priority()), index.budget(), counts);
    int action = 0;
    for (int x : tuple) {
      action = 2 * action + (active[x]-- > 0 ? 1 : 0);
    }
    return action;
  }

  private static int[] reversal(Arguments<BigRational> a, int kinds) {
    int arms = a.jointState("from").size();
    return ArmOrders.ranks(arms, kinds, arm -> arms - 1 - arm);
  }

  private static Arguments<BigRational> kernels(
      Arguments<BigRational> a, UnaryOperator<Matrix<BigRational>> change) {
    return a.with("P0", new Value.Table<>(change.apply(a.matrix("P0"))))
        .with("P1", new Value.Table<>(change.apply(a.matrix("P1"))));
  }

  private static Arguments<BigRational> table(
      Arguments<BigRational> a, UnaryOperator<Matrix<BigRational>> change) {
    return a.get("policy") instanceof Value.Table<BigRational> table
        ? a.with("policy", new Value.Table<>(change.apply(table.matrix())))
        : a;
  }

  private static Vector<BigRational> normalised(Vector<BigRational> vector) {
    return vector.sum().signum() == 0 ? vector : vector.dividedBy(vector.sum());
  }

  private static Vector<BigRational> vector(Definition right, Arguments<BigRational> a) {
    return ((Value.Numbers<BigRational>) right.apply(a)).vector();
  }

  private static Arguments<BigRational> withSteps(Arguments<BigRational> a, int steps) {
    return a.with("steps", new Value.Whole<>(steps));
  }

  private static int steps(Arguments<BigRational> a) {
    return a.has("steps") ? a.whole("steps") : 1;
  }

  private static int states(Arguments<BigRational> a) {
    return a.matrix("P0").rowCount();
  }
}
