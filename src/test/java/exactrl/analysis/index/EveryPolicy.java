package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.LinearSystems;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The oracle: evaluates all 2ᵈ policies of one arm, each by its own linear system. */
final class EveryPolicy {
  /** Under a policy, Q(x, active) − Q(x, passive) is reward − price·work. */
  record Evaluated(List<Integer> active, Vector<BigRational> reward, Vector<BigRational> work) {
    Vector<BigRational> advantage(BigRational price) {
      return reward.minus(work.scale(price));
    }

    boolean isOptimalAt(BigRational price) {
      Vector<BigRational> advantage = advantage(price);
      return IntStream.range(0, advantage.size())
          .allMatch(x -> advantage.get(x).signum() != (active.contains(x) ? -1 : 1));
    }
  }

  private record Outcome(BigRational work, BigRational reward) {}

  private final Bandit bandit;
  private final Bandit.Rewards rewards;
  private final int states;
  private final List<List<Integer>> policies;

  EveryPolicy(Bandit bandit) {
    this.bandit = bandit;
    rewards = bandit.rewards().orElseThrow();
    states = bandit.states();
    policies =
        IntStream.range(0, 1 << states)
            .mapToObj(
                set -> IntStream.range(0, states).filter(x -> (set >> x & 1) == 1).boxed().toList())
            .toList();
  }

  List<List<Integer>> closedClasses(List<Integer> active) {
    return ChainGraph.of(chain(active)).closedClasses();
  }

  /** Every policy that has values: with a discount of 1, the unichain ones. */
  List<Evaluated> evaluated(BigRational discount) {
    return policies.stream().flatMap(active -> evaluate(active, discount).stream()).toList();
  }

  /** Each price at which any advantage of any policy is 0, and one in each gap and beyond. */
  static List<BigRational> probes(List<Evaluated> policies) {
    TreeSet<BigRational> roots = new TreeSet<>(Rationals::compare);
    roots.add(BigRational.ZERO);
    for (Evaluated policy : policies) {
      for (int x = 0; x < policy.work().size(); x++) {
        if (!policy.work().get(x).isZero()) {
          roots.add(EXACT.divide(policy.reward().get(x), policy.work().get(x)));
        }
      }
    }
    List<BigRational> probes = new ArrayList<>(List.of(EXACT.subtract(roots.first(), EXACT.one())));
    for (BigRational root : roots) {
      BigRational next =
          Optional.ofNullable(roots.higher(root)).orElse(EXACT.add(root, EXACT.one()));
      probes.addAll(List.of(root, EXACT.divide(EXACT.add(root, next), EXACT.of(2))));
    }
    return probes;
  }

  /** The Lagrangian bound at a price, which equals the LP bound if the price is optimal. */
  BigRational dualValue(BigRational price) {
    return outcomes().stream()
        .map(
            it ->
                EXACT.add(
                    it.reward(), EXACT.multiply(price, EXACT.subtract(bandit.alpha(), it.work()))))
        .max(Rationals::compare)
        .orElseThrow();
  }

  private List<Outcome> outcomes() {
    List<Outcome> outcomes = new ArrayList<>();
    for (List<Integer> active : policies) {
      for (List<Integer> members : closedClasses(active)) {
        Vector<BigRational> law = stationary(chain(active), members);
        outcomes.add(new Outcome(law.dot(indicator(active)), law.dot(reward(active))));
      }
    }
    return outcomes;
  }

  /** The best mixture, with active share α, of two closed classes of any policies. */
  BigRational bestMixture() {
    List<Outcome> outcomes = outcomes();
    List<BigRational> values = new ArrayList<>();
    for (Outcome low : outcomes) {
      BigRational missing = EXACT.subtract(bandit.alpha(), low.work());
      if (missing.isZero()) {
        values.add(low.reward());
      }
      for (Outcome high : outcomes) {
        if (missing.signum() > 0 && EXACT.less(bandit.alpha(), high.work())) {
          BigRational share = EXACT.divide(missing, EXACT.subtract(high.work(), low.work()));
          BigRational rise = EXACT.subtract(high.reward(), low.reward());
          values.add(EXACT.add(low.reward(), EXACT.multiply(share, rise)));
        }
      }
    }
    return EXACT.vector(values).largest();
  }

  private Vector<BigRational> stationary(Matrix<BigRational> chain, List<Integer> members) {
    List<Vector<BigRational>> equations = new ArrayList<>(List.of(indicator(members)));
    for (int y = 0; y < states; y++) {
      Vector<BigRational> unit = indicator(List.of(y));
      equations.add(members.contains(y) ? unit.minus(chain.column(y)) : unit);
    }
    Vector<BigRational> mass = EXACT.vector(states + 1, i -> EXACT.of(i == 0 ? 1 : 0));
    return LinearSystems.solutions(EXACT.matrix(equations), mass).orElseThrow().point();
  }

  /** Solves g + h − β·P·h = r with h(0) = 0. */
  private Optional<Evaluated> evaluate(List<Integer> active, BigRational discount) {
    Matrix<BigRational> chain = chain(active);
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (int x = 0; x < states; x++) {
      Vector<BigRational> row = indicator(List.of(x)).minus(chain.row(x).scale(discount));
      rows.add(EXACT.vectorOf("1").concat(row.slice(1, states)));
    }
    Matrix<BigRational> system = EXACT.matrix(rows);
    Vector<BigRational> ones = EXACT.vector(states, x -> EXACT.one());
    return LinearSystems.solve(system, reward(active))
        .map(
            values ->
                new Evaluated(
                    active,
                    rewards.r1().minus(rewards.r0()).plus(lookahead(values, discount)),
                    ones.plus(
                        lookahead(
                            LinearSystems.solve(system, indicator(active)).orElseThrow(),
                            discount))));
  }

  private Vector<BigRational> lookahead(Vector<BigRational> solution, BigRational discount) {
    Vector<BigRational> bias = EXACT.vectorOf("0").concat(solution.slice(1, states));
    return bandit.p1().timesColumn(bias).minus(bandit.p0().timesColumn(bias)).scale(discount);
  }

  private Matrix<BigRational> chain(List<Integer> active) {
    return EXACT.matrix(
        IntStream.range(0, states)
            .mapToObj(x -> (active.contains(x) ? bandit.p1() : bandit.p0()).row(x))
            .toList());
  }

  private Vector<BigRational> reward(List<Integer> active) {
    return EXACT.vector(states, x -> (active.contains(x) ? rewards.r1() : rewards.r0()).get(x));
  }

  private Vector<BigRational> indicator(List<Integer> set) {
    return EXACT.vector(states, x -> EXACT.of(set.contains(x) ? 1 : 0));
  }
}
