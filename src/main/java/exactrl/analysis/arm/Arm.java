package exactrl.analysis.arm;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.analysis.enclosed.Pairs;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.StochasticRow;
import exactrl.linalg.StochasticRow.Rescaled;
import exactrl.linalg.Tableau;
import exactrl.mdp.Mdp;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Numerals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * One arm as a decision process over pairs: pair x is state x when passive, and pair d + x is state
 * x when active.
 *
 * @param transitions each pair's distribution of the next state
 * @param rewards each pair's reward
 */
public record Arm(Matrix<BigRational> transitions, Vector<BigRational> rewards) {
  /**
   * A bandit's arm. Rows that sum to within 1e-6 of 1 are rescaled.
   *
   * @throws InvalidInputException without states or rewards, or for any other row
   */
  public static Arm of(Bandit bandit) {
    Bandit.Rewards rewards =
        bandit
            .rewards()
            .orElseThrow(() -> new InvalidInputException("R0", "is missing, and so is R1"));
    return new Arm(transitionsOf(bandit), rewards.r0().concat(rewards.r1()));
  }

  /** The arm of each class, with its states numbered from 0. */
  public List<Arm> byClass(ArmClasses classes) {
    if (classes.isSingle()) {
      return List.of(this);
    }
    List<Arm> arms = new ArrayList<>();
    for (int c = 0; c < classes.count(); c++) {
      int own = c;
      int[] pairs =
          IntStream.range(0, 2 * states())
              .filter(pair -> classes.classOf(pair % states()) == own)
              .toArray();
      arms.add(
          new Arm(
              EXACT.matrix(
                  Arrays.stream(pairs)
                      .mapToObj(pair -> classes.part(own, transitions.row(pair)))
                      .toList()),
              rewards.select(pairs)));
    }
    return arms;
  }

  /** The transitions alone, which need no rewards. */
  public static Matrix<BigRational> transitionsOf(Bandit bandit) {
    Bandit accepted = stochastic(bandit, false, row -> {});
    return accepted.p0().above(accepted.p1());
  }

  /** The bandit with its rows, and its shares, as {@link StochasticRow} accepts them. */
  public static Bandit stochastic(Bandit bandit, boolean normalize, Consumer<Rescaled> rescaled) {
    if (bandit.states() == 0) {
      throw new InvalidInputException("P0", "has no states");
    }
    ArmClasses classes = bandit.classes();
    List<Bandit> kinds = new ArrayList<>();
    for (int c = 0; c < classes.count(); c++) {
      Bandit kind = bandit.only(c);
      String prefix = classes.isSingle() ? "" : ArmClasses.place(c, "");
      kinds.add(
          new Bandit(
              kind.name(),
              StochasticRow.accept(prefix + "P0", kind.p0(), normalize, rescaled),
              StochasticRow.accept(prefix + "P1", kind.p1(), normalize, rescaled),
              kind.alpha(),
              kind.rewards(),
              kind.priority(),
              kind.mass(),
              kind.labels()));
    }
    if (classes.isSingle()) {
      return kinds.get(0);
    }
    Bandit joined =
        Bandit.ofClasses(
            kinds,
            StochasticRow.accept("shares", classes.shares(), false, rescaled),
            bandit.alpha());
    return joined
        .withMass(joined.classes().rescaled(bandit.mass()))
        .withLabels(bandit.labels())
        .withName(bandit.name());
  }

  /** A bandit's α, refused unless it is a fraction of the arms. */
  public static BigRational activeShare(Bandit bandit) {
    if (bandit.alpha().signum() < 0 || EXACT.less(BigRational.ONE, bandit.alpha())) {
      throw new InvalidInputException(
          "alpha", "is " + Numerals.brief(bandit.alpha()) + ", but must lie between 0 and 1");
    }
    return bandit.alpha();
  }

  public int states() {
    return transitions.columnCount();
  }

  public int pair(int state, boolean active) {
    return active ? states() + state : state;
  }

  /** The pairs in enclosures, for the long-run average. */
  public Pairs pairs() {
    return Pairs.of(transitions, pair -> pair % states());
  }

  /** R1 − R0. */
  public BigRational extraReward(int state) {
    return EXACT.subtract(rewards.get(pair(state, true)), rewards.get(pair(state, false)));
  }

  /** The recurrent classes of the policy that is active in these states. */
  public List<List<Integer>> closedClasses(IntPredicate isActive) {
    List<Vector<BigRational>> rows =
        IntStream.range(0, states())
            .mapToObj(x -> transitions.row(pair(x, isActive.test(x))))
            .toList();
    return ChainGraph.of(EXACT.matrix(rows)).closedClasses();
  }

  /** The arm as an MDP with these rewards for its pairs. Action 1 activates. */
  public Mdp paying(Vector<BigRational> pairRewards) {
    List<int[]> pairs =
        IntStream.range(0, states())
            .mapToObj(x -> new int[] {pair(x, false), pair(x, true)})
            .toList();
    return Mdp.of(
        pairs.stream()
            .map(both -> EXACT.matrix(List.of(transitions.row(both[0]), transitions.row(both[1]))))
            .toList(),
        EXACT.matrix(pairs.stream().map(pairRewards::select).toList()));
  }

  /** 1 for each active pair, and 0 for each passive one. */
  public Vector<BigRational> activations() {
    return EXACT.vector(2 * states(), pair -> pair < states() ? BigRational.ZERO : BigRational.ONE);
  }

  /**
   * What a unit of each pair's occupancy adds to the balance equations: its outflow less its
   * discounted inflow in each state but the last, and then its mass. A policy's columns are
   * independent unless the discount is 1 and the policy is multichain.
   */
  public List<Vector<BigRational>> balance(BigRational discount) {
    int states = states();
    Tableau.requireRoom(leastMinorBits(discount), 2L * states * states);
    Vector<BigRational> one = EXACT.vectorOf("1");
    return IntStream.range(0, 2 * states)
        .mapToObj(
            pair -> {
              Vector<BigRational> net =
                  Identity.row(EXACT, states, pair % states)
                      .minus(transitions.row(pair).scale(discount));
              return net.slice(0, states - 1).concat(one);
            })
        .toList();
  }

  /** A column keeps its row's denominator, but for what the discount's two parts can cancel. */
  private long leastMinorBits(BigRational discount) {
    int cancelled = 2 * discount.getDenominatorBigInteger().bitLength();
    return discount.isZero()
        ? 0
        : transitions.rows().subList(0, states()).stream()
            .map(row -> RationalVector.from(row).reduced().denominator())
            .mapToLong(denominator -> Math.max(0, denominator.bitLength() - 1 - cancelled))
            .sum();
  }
}
