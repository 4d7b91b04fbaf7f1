package exactrl.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Labels;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.linalg.StochasticRow;
import exactrl.linalg.StochasticRow.Rescaled;
import exactrl.numeral.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * A finite MDP in exact numbers, whose every row sums to exactly 1. States may differ in their
 * number of actions. An error's place is a path, such as "P[2][0]" or "rewards[1]".
 *
 * @param transitions for each state, a row per action and a column per successor
 * @param rewards for each state, what each action pays
 * @param start the distribution of the first state
 * @param rescaledRows the rows that {@link #of} divided by their sums
 * @param episodes present if the model had terminal transitions
 */
public record Mdp(
    String name,
    List<Matrix<BigRational>> transitions,
    List<List<Reward>> rewards,
    Vector<BigRational> start,
    List<Rescaled> rescaledRows,
    Labels labels,
    Optional<Episodes> episodes) {

  public Mdp {
    transitions = List.copyOf(transitions);
    rewards = rewards.stream().map(List::copyOf).toList();
    rescaledRows = List.copyOf(rescaledRows);
    requireShapes(transitions, rewards, start);
    requireDistribution("start", start);
    boolean restarts = episodes.filter(it -> it.rule() == Episodes.Rule.RESTART).isPresent();
    for (int state = 0; state < transitions.size(); state++) {
      for (int action = 0; action < rewards.get(state).size(); action++) {
        Vector<BigRational> row = transitions.get(state).row(action);
        Reward reward = rewards.get(state).get(action);
        requireDistribution(place("P", state, action), row);
        requireDistribution(probabilitiesOf(state, action), reward.probabilities());
        if (reward.isJoint()) {
          requireSuccessors(
              place("rewards", state, action) + ".next",
              reward,
              restarts ? Optional.of(start) : Optional.empty(),
              row);
        }
      }
    }
  }

  /**
   * The MDP whose rows, and reward probabilities, are these as {@link StochasticRow} accepts them:
   * divided by a sum within 1e-6 of 1, or with {@code normalize} by any positive sum.
   */
  public static Mdp of(
      String name,
      List<Matrix<BigRational>> transitions,
      List<List<Reward>> rewards,
      Vector<BigRational> start,
      boolean normalize) {
    requireShapes(transitions, rewards, start);
    List<Rescaled> rescaled = new ArrayList<>();
    BiFunction<String, Vector<BigRational>, Vector<BigRational>> accept =
        (place, row) -> StochasticRow.accept(place, row, true, rescaled::add);
    List<Matrix<BigRational>> acceptedTransitions = new ArrayList<>();
    List<List<Reward>> acceptedRewards = new ArrayList<>();
    for (int state = 0; state < transitions.size(); state++) {
      List<Vector<BigRational>> rows = new ArrayList<>();
      List<Reward> paid = new ArrayList<>();
      for (int action = 0; action < rewards.get(state).size(); action++) {
        rows.add(accept.apply(place("P", state, action), transitions.get(state).row(action)));
        Reward reward = rewards.get(state).get(action);
        paid.add(
            new Reward(
                reward.values(),
                accept.apply(probabilitiesOf(state, action), reward.probabilities()),
                reward.next()));
      }
      acceptedTransitions.add(EXACT.matrix(rows));
      acceptedRewards.add(paid);
    }
    Vector<BigRational> acceptedStart = accept.apply("start", start);
    if (!normalize) {
      StochasticRow.requireClose(rescaled);
    }
    return new Mdp(
        name,
        acceptedTransitions,
        acceptedRewards,
        acceptedStart,
        rescaled,
        Labels.NONE,
        Optional.empty());
  }

  /** The same, for an MDP that always starts in one state. */
  public static Mdp of(
      String name,
      List<Matrix<BigRational>> transitions,
      List<List<Reward>> rewards,
      int start,
      boolean normalize) {
    return of(name, transitions, rewards, startIn(start, transitions.size()), normalize);
  }

  /** An MDP that starts in state 0, with a fixed reward for each state (row) and action. */
  public static Mdp of(List<Matrix<BigRational>> transitions, Matrix<BigRational> rewards) {
    List<List<Reward>> fixed =
        rewards.rows().stream().map(row -> row.toList().stream().map(Reward::of).toList()).toList();
    return of("mdp", transitions, fixed, 0, false);
  }

  /** The distribution that is certain of one state. */
  public static Vector<BigRational> startIn(int state, int states) {
    if (states > 0 && (state < 0 || state >= states)) {
      throw new InvalidInputException(
          "start", "is " + state + ", but the states are 0 to " + (states - 1));
    }
    return Identity.row(EXACT, states, state);
  }

  public Mdp withLabels(Labels other) {
    return new Mdp(name, transitions, rewards, start, rescaledRows, other, episodes);
  }

  public int states() {
    return transitions.size();
  }

  /** The number of states without the end, which {@link Episodes.Rule#STOP} adds after them. */
  public int ownStates() {
    return states() - (episodeRule().equals(Optional.of(Episodes.Rule.STOP)) ? 1 : 0);
  }

  public Optional<Episodes.Rule> episodeRule() {
    return episodes.map(Episodes::rule);
  }

  /** The states in which it may start. */
  public List<Integer> startingStates() {
    return IntStream.range(0, states()).filter(s -> !start.get(s).isZero()).boxed().toList();
  }

  public int actions(int state) {
    return transitions.get(state).rowCount();
  }

  /** The distribution p(· | state, action) of the successor. */
  public Vector<BigRational> transition(int state, int action) {
    return transitions.get(state).row(action);
  }

  public Reward reward(int state, int action) {
    return rewards.get(state).get(action);
  }

  /** r(state, a) for each action a. */
  public Vector<BigRational> meanRewards(int state) {
    return EXACT.vector(actions(state), action -> reward(state, action).mean());
  }

  /** The transitions of the chain that plays {@code policy.get(s)} in each state s. */
  public Matrix<BigRational> chain(List<Integer> policy) {
    return EXACT.matrix(
        IntStream.range(0, states()).mapToObj(s -> transition(s, policy.get(s))).toList());
  }

  /** r(s, policy(s)) for each state s. */
  public Vector<BigRational> meanRewards(List<Integer> policy) {
    return EXACT.vector(states(), state -> reward(state, policy.get(state)).mean());
  }

  private static void requireShapes(
      List<Matrix<BigRational>> transitions,
      List<List<Reward>> rewards,
      Vector<BigRational> start) {
    int states = transitions.size();
    if (states == 0) {
      throw new InvalidInputException("P", "has no state");
    }
    requireOneEach("rewards", rewards.size(), states, "state");
    for (int state = 0; state < states; state++) {
      Matrix<BigRational> rows = transitions.get(state);
      if (rows.rowCount() == 0) {
        throw new InvalidInputException("P[" + state + "]", "has no action");
      }
      requireOneEach(place("P", state, 0), rows.columnCount(), states, "state");
      requireOneEach(
          "rewards[" + state + "]", rewards.get(state).size(), rows.rowCount(), "action");
    }
    requireOneEach("start", start.size(), states, "state");
  }

  private static void requireOneEach(String place, int found, int expected, String what) {
    if (found != expected) {
      String entries = found == 1 ? "1 entry" : found + " entries";
      throw new InvalidInputException(
          place, "has " + entries + ", expected " + expected + ": one for each " + what + " of P");
    }
  }

  private static void requireDistribution(String place, Vector<BigRational> row) {
    StochasticRow.accept(
        place,
        row,
        true,
        inexact -> {
          throw new InvalidInputException(
              place, "sums to " + Numerals.brief(inexact.sum()) + ", not 1");
        });
  }

  /** A joint law must move as its row of P does. */
  private static void requireSuccessors(
      String place, Reward joint, Optional<Vector<BigRational>> restart, Vector<BigRational> row) {
    int outcomes = row.size() + (restart.isPresent() ? 1 : 0);
    if (joint.next().stream().anyMatch(state -> state < 0 || state >= outcomes)) {
      throw new InvalidInputException(place, "the states are 0 to " + (row.size() - 1));
    }
    Vector<BigRational> moves = joint.successors(outcomes);
    Vector<BigRational> chances = restart.map(start -> Episodes.sentTo(start, moves)).orElse(moves);
    if (!chances.distance(row).isZero()) {
      int state =
          IntStream.range(0, row.size())
              .filter(s -> !EXACT.equal(chances.get(s), row.get(s)))
              .min()
              .orElseThrow();
      throw new InvalidInputException(
          place,
          "gives state "
              + state
              + " the probability "
              + Numerals.brief(chances.get(state))
              + ", but P gives it "
              + Numerals.brief(row.get(state)));
    }
  }

  private static String probabilitiesOf(int state, int action) {
    return place("rewards", state, action) + ".probabilities";
  }

  private static String place(String field, int state, int action) {
    return field + "[" + state + "][" + action + "]";
  }
}
