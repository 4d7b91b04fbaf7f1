package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.arm.Thresholds;
import exactrl.analysis.enclosed.EnclosuresFirst;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.analysis.mdp.PolicyIteration;
import exactrl.analysis.mdp.StationaryLaws;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.LinearProgram;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Approximation;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The largest Σ y(x, a)·Rₐ(x) over stationary occupancies y that have the shares of the classes,
 * and whose active mass is α. No policy that activates that share of the arms earns more per arm in
 * the long run.
 *
 * @param passive y(·, 0) at an optimal vertex
 * @param active y(·, 1) there
 * @param price of activation: an optimal dual value of the constraint on the active mass
 * @param radius proved to hold each of those numbers around the value given; 0 if they are exact
 * @param precedence of the states in the {@link #order}, which may take a while to find
 */
public record LpBound(
    BigRational value,
    Vector<BigRational> passive,
    Vector<BigRational> active,
    BigRational price,
    BigRational radius,
    Supplier<Comparator<Integer>> precedence) {

  /** Exactly. Needs rewards and 0 ≤ α ≤ 1, and rescales a row whose sum is within 1e-6 of 1. */
  public static LpBound of(Bandit bandit) {
    return of(bandit, Accuracy.EXACT);
  }

  public static LpBound of(Bandit bandit, Accuracy accuracy) {
    return of(bandit, accuracy, Optional.empty());
  }

  /**
   * The order of the average-reward Whittle indices, if they are known, makes enclosures quicker.
   */
  static LpBound of(Bandit bandit, Accuracy accuracy, Optional<Priority> byIndex) {
    Arm arm = Arm.of(bandit);
    ArmClasses classes = bandit.classes().normalized();
    BigRational alpha = Arm.activeShare(bandit);
    return Work.stage(
        "LP bound",
        () ->
            EnclosuresFirst.compute(
                accuracy,
                ModelSize.of(bandit),
                true,
                precision -> {
                  List<Arm> arms = arm.byClass(classes);
                  Optional<Thresholds> thresholds =
                      byIndex.map(
                          order -> new Thresholds(bandit.withPriority(order.values()), arms));
                  return EnclosedLp.solve(classes, arms, alpha, thresholds, precision);
                },
                () -> bySimplex(arm, classes, alpha)));
  }

  /** The value with its radius. */
  public Approximation approximation() {
    return new Approximation(value, radius);
  }

  private static LpBound bySimplex(Arm arm, ArmClasses classes, BigRational alpha) {
    int states = arm.states();
    List<Vector<BigRational>> balance = arm.balance(BigRational.ONE);
    Vector<BigRational> activations = arm.activations();
    // The last class's share follows from the total mass.
    int shares = classes.count() - 1;
    List<Vector<BigRational>> columns =
        IntStream.range(0, 2 * states)
            .mapToObj(
                pair ->
                    balance
                        .get(pair)
                        .concat(activations.slice(pair, pair + 1))
                        .concat(
                            Identity.row(EXACT, shares + 1, classes.classOf(pair % states))
                                .slice(0, shares)))
            .toList();
    Vector<BigRational> target =
        EXACT
            .vector(states - 1, y -> BigRational.ZERO)
            .concat(EXACT.vector(List.of(BigRational.ONE, alpha)))
            .concat(classes.shares().slice(0, shares));
    if (!(LinearProgram.maximize(columns, target, arm.rewards())
        instanceof LinearProgram.Optimum optimum)) {
      throw new IllegalStateException("activating each state with probability alpha is feasible");
    }
    Vector<BigRational> passive = optimum.point().slice(0, states);
    Vector<BigRational> active = optimum.point().slice(states, 2 * states);
    BigRational price = price(arm, optimum.reducedCosts());
    return new LpBound(
        optimum.value(),
        passive,
        active,
        price,
        BigRational.ZERO,
        () ->
            byAdvantageAt(arm, price)
                .thenComparing(x -> passive.get(x).signum() - active.get(x).signum()));
  }

  /**
   * A pair's reward less its reduced cost is g + λ·a + h(x) − p·h, for the duals g, λ and h. Its
   * mean under a stationary law of Pₐ is g + λ·a, as the terms in h cancel. Each class has its own
   * g, so both laws are taken in the first.
   */
  private static BigRational price(Arm arm, Vector<BigRational> reducedCosts) {
    Vector<BigRational> dualValues = arm.rewards().minus(reducedCosts);
    return EXACT.subtract(
        stationaryMean(arm, true, dualValues), stationaryMean(arm, false, dualValues));
  }

  private static BigRational stationaryMean(Arm arm, boolean active, Vector<BigRational> byPair) {
    int from = arm.pair(0, active);
    int to = from + arm.states();
    Matrix<BigRational> chain = EXACT.matrix(arm.transitions().rows().subList(from, to));
    return StationaryLaws.on(chain, ChainGraph.of(chain).closedClasses().get(0))
        .dot(byPair.slice(from, to));
  }

  /**
   * The states, first served first, by the falling advantage of activating one arm at {@link
   * #price}: in gain, and then in bias. Among equals, those that the optimal occupancy only
   * activates come first and those that it only rests last, which makes it a fixed point.
   */
  public List<Integer> order() {
    return Priority.sorted(passive.size(), precedence.get());
  }

  /** The LP's own reduced costs will not do: they are arbitrary in the states without mass. */
  private static Comparator<Integer> byAdvantageAt(Arm arm, BigRational price) {
    Vector<BigRational> rewards = arm.rewards().minus(arm.activations().scale(price));
    MdpCertificate optimal = PolicyIteration.solve(arm.paying(rewards));
    Vector<BigRational> gains = arm.transitions().timesColumn(optimal.gain());
    Vector<BigRational> biases = arm.transitions().timesColumn(optimal.bias()).plus(rewards);
    return byAdvantage(gains).thenComparing(byAdvantage(biases));
  }

  private static Comparator<Integer> byAdvantage(Vector<BigRational> byPair) {
    int states = byPair.size() / 2;
    return Priority.largerFirst(byPair.slice(states, 2 * states).minus(byPair.slice(0, states)));
  }
}
