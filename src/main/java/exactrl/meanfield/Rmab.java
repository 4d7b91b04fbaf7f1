package exactrl.meanfield;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.field.Field;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The definitions about N arms at once, where K(x, false, ·) = P0(x, ·) and K(x, true, ·) = P1(x,
 * ·).
 */
public final class Rmab {
  private Rmab() {}

  /** Step(s, s′) = Σₐ π(s, a)·Πⱼ K(sⱼ, aⱼ, s′ⱼ). */
  public static <T> T rmabStep(
      Matrix<T> p0, Matrix<T> p1, Policy<T> policy, List<Integer> from, List<Integer> to) {
    int states = requireShapes(p0, p1, policy, from);
    if (to.size() != from.size()) {
      throw new InvalidInputException(
          "to", "has " + to.size() + " arms, but 'from' has " + from.size());
    }
    to.forEach(y -> Shapes.requireState("to", y, states));
    if (policy instanceof Policy.Index<T> index) {
      return indexStep(p0, p1, index, from, to);
    }
    Field<T> field = p0.field();
    Vector<T> weights =
        ((Policy.Table<T>) policy).weights().row(JointSpace.of(from.size(), states).rank(from));
    for (int arm = 0; arm < from.size(); arm++) {
      int x = from.get(arm);
      int y = to.get(arm);
      weights =
          weights.timesAlongFirstAxis(
              field.matrix(List.of(p0.row(x).slice(y, y + 1), p1.row(x).slice(y, y + 1))));
    }
    return weights.get(0);
  }

  /**
   * L₀ is the point mass at {@code from}, and Lₜ₊₁(s′) = Σₛ Lₜ(s)·Step(s, s′); over {@link
   * JointSpace}.
   */
  public static <T> Vector<T> rmabLaw(
      Matrix<T> p0, Matrix<T> p1, Policy<T> policy, List<Integer> from, int steps) {
    JointSpace space = JointSpace.of(from.size(), requireShapes(p0, p1, policy, from));
    Matrix<T> kernel = p0.above(p1);
    return policy instanceof Policy.Index<T> index
        ? new IndexPolicyLaw<>(kernel, index, from).after(steps, space)
        : tableLaw(kernel, ((Policy.Table<T>) policy).weights(), from, steps, space);
  }

  private static <T> Vector<T> tableLaw(
      Matrix<T> kernel, Matrix<T> table, List<Integer> from, int steps, JointSpace space) {
    int arms = from.size();
    int states = kernel.columnCount();
    // Each arm is an axis, indexed by the kernel's rows: action · states + state.
    JointSpace pairs = JointSpace.of(arms, 2 * states);
    long bitsPerStep = arms * kernel.bitsPerProduct() + table.bitsPerProduct();
    Shapes.requireSteps(steps, bitsPerStep, pairs.size());
    int[] source = new int[pairs.size()];
    int[] cell = new int[pairs.size()];
    for (int pair = 0; pair < source.length; pair++) {
      int action = 0;
      for (int arm = 0; arm < arms; arm++) {
        int row = pairs.state(pair, arm);
        source[pair] = source[pair] * states + row % states;
        action = action * 2 + row / states;
      }
      cell[pair] = source[pair] * table.columnCount() + action;
    }
    Vector<T> weights = flatten(table.rows()).select(cell);
    List<Matrix<T>> axes = from.stream().map(x -> kernel).toList();
    return new FactoredChain<>(space.size(), source, weights, axes)
        .law(space.rank(from), steps, bitsPerStep);
  }

  private static <T> Vector<T> flatten(List<Vector<T>> rows) {
    int half = rows.size() / 2;
    return half == 0
        ? rows.get(0)
        : flatten(rows.subList(0, half)).concat(flatten(rows.subList(half, rows.size())));
  }

  /** With k of a state's n arms active, they contribute [zᵏ] Πⱼ (P0 + z·P1)(x, s′ⱼ) / C(n, k). */
  private static <T> T indexStep(
      Matrix<T> p0, Matrix<T> p1, Policy.Index<T> policy, List<Integer> from, List<Integer> to) {
    Field<T> field = p0.field();
    int[] counts = new int[p0.rowCount()];
    from.forEach(x -> counts[x]++);
    int[] active =
        Policy.Index.activeCounts(Ranking.of(policy.priority()), policy.budget(), counts);
    T product = field.one();
    for (int x = 0; x < counts.length; x++) {
      int k = active[x];
      int[] timesZ = IntStream.range(Vector.NONE, k).toArray();
      Vector<T> polynomial = Identity.row(field, k + 1, 0);
      for (int arm = 0; arm < from.size(); arm++) {
        if (from.get(arm) == x) {
          int y = to.get(arm);
          polynomial =
              polynomial.scale(p0.get(x, y)).plus(polynomial.select(timesZ).scale(p1.get(x, y)));
        }
      }
      T choices = field.of(Rationals.of(Integers.binomial(counts[x], k), BigInteger.ONE));
      product = field.multiply(product, field.divide(polynomial.get(k), choices));
    }
    return product;
  }

  private static <T> int requireShapes(
      Matrix<T> p0, Matrix<T> p1, Policy<T> policy, List<Integer> from) {
    int states = Shapes.statesOf(p0, p1);
    Limits.require("from", "the number of arms", from.size(), Limits.ARMS);
    from.forEach(x -> Shapes.requireState("from", x, states));
    if (policy instanceof Policy.Table<T> table) {
      Shapes.requireShape(
          "policy",
          table.weights(),
          JointSpace.of(from.size(), states).size(),
          JointSpace.of(from.size(), 2).size());
    } else {
      Shapes.requireStates("policy.priority", ((Policy.Index<T>) policy).priority(), states);
    }
    return states;
  }
}
