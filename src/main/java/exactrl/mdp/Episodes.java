package exactrl.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How an MDP goes on after a terminal transition. Either rule gives an ordinary MDP, so that no
 * solver needs to know of episodes.
 *
 * @param restarts for each state and action, the chance that the episode restarts; empty under
 *     {@link Rule#STOP}
 */
public record Episodes(Rule rule, List<Vector<BigRational>> restarts) {
  /** What follows a terminal transition, whose own reward is paid. */
  public enum Rule {
    /** Nothing is paid again. The MDP has one more state for that, its last: the end. */
    STOP,
    /** The next state is drawn from the start. */
    RESTART
  }

  private static final Optional<Episodes> STOPPING =
      Optional.of(new Episodes(Rule.STOP, List.of()));

  public Episodes {
    restarts = List.copyOf(restarts);
  }

  /**
   * An MDP with an end added. Each row has one more entry than there are states: the chance that
   * the episode ends. Rows are accepted as by {@link Mdp#of}.
   */
  public static Mdp stopping(
      String name,
      List<Matrix<BigRational>> transitions,
      List<List<Reward>> rewards,
      Vector<BigRational> start,
      boolean normalize) {
    int end = transitions.size();
    List<Matrix<BigRational>> allTransitions = new ArrayList<>(transitions);
    allTransitions.add(EXACT.matrix(List.of(Identity.row(EXACT, end + 1, end))));
    List<List<Reward>> allRewards = new ArrayList<>(rewards);
    allRewards.add(List.of(Reward.of(EXACT.zero())));
    return endingInLastState(
        Mdp.of(name, allTransitions, allRewards, extended(start, EXACT.zero()), normalize));
  }

  /** The same MDP, with its last state taken for the end. */
  public static Mdp endingInLastState(Mdp mdp) {
    int end = mdp.states() - 1;
    if (end == 0
        || mdp.actions(end) > 1
        || !EXACT.equal(mdp.transition(end, 0).get(end), EXACT.one())
        || !mdp.reward(end, 0).mean().isZero()) {
      throw new InvalidInputException(
          "", "episodes must stop in a last state whose one action stays there and pays 0");
    }
    return new Mdp(
        mdp.name(),
        mdp.transitions(),
        mdp.rewards(),
        mdp.start(),
        mdp.rescaledRows(),
        mdp.labels(),
        STOPPING);
  }

  /** An MDP that stops, with each move to its end sent to the start instead. */
  public static Mdp restarting(Mdp stopping) {
    int end = stopping.ownStates();
    if (end == stopping.states()) {
      return stopping;
    }
    Vector<BigRational> start = stopping.start().slice(0, end);
    List<Matrix<BigRational>> transitions = new ArrayList<>();
    List<Vector<BigRational>> restarts = new ArrayList<>();
    for (Matrix<BigRational> rows : stopping.transitions().subList(0, end)) {
      transitions.add(EXACT.matrix(rows.rows().stream().map(row -> sentTo(start, row)).toList()));
      restarts.add(EXACT.vector(rows.rowCount(), action -> rows.row(action).get(end)));
    }
    return new Mdp(
        stopping.name(),
        transitions,
        stopping.rewards().subList(0, end),
        start,
        stopping.rescaledRows(),
        stopping.labels(),
        Optional.of(new Episodes(Rule.RESTART, restarts)));
  }

  /**
   * A reward whose terminal transitions are written out, as one outcome for each starting state.
   */
  public static Reward restarting(Reward reward, Vector<BigRational> start) {
    int end = start.size();
    if (!reward.next().contains(end)) {
      return reward;
    }
    int[] starts = IntStream.range(0, end).filter(state -> !start.get(state).isZero()).toArray();
    List<BigRational> values = new ArrayList<>();
    List<BigRational> chances = new ArrayList<>();
    List<Integer> next = new ArrayList<>();
    for (int i = 0; i < reward.next().size(); i++) {
      boolean isTerminal = reward.next().get(i) == end;
      BigRational chance = reward.probabilities().get(i);
      for (int state : isTerminal ? starts : new int[] {reward.next().get(i)}) {
        values.add(reward.values().get(i));
        chances.add(isTerminal ? EXACT.multiply(chance, start.get(state)) : chance);
        next.add(state);
      }
    }
    return new Reward(EXACT.vector(values), EXACT.vector(chances), next).simplified();
  }

  /**
   * The MDP in which each step also stops with the chance 1 − discount. Its expected total rewards
   * are the discounted values of the given one.
   */
  public static Mdp discounting(Mdp mdp, BigRational discount) {
    int own = mdp.ownStates();
    List<Matrix<BigRational>> transitions =
        IntStream.range(0, own)
            .mapToObj(
                state ->
                    EXACT.matrix(
                        mdp.transitions().get(state).rows().stream()
                            .map(
                                row ->
                                    (row.size() == own ? row : row.slice(0, own)).scale(discount))
                            .map(row -> extended(row, EXACT.subtract(EXACT.one(), row.sum())))
                            .toList()))
            .toList();
    // Values depend on the mean rewards alone.
    List<List<Reward>> means =
        IntStream.range(0, own)
            .mapToObj(state -> mdp.meanRewards(state).toList().stream().map(Reward::of).toList())
            .toList();
    return stopping(mdp.name(), transitions, means, mdp.start().slice(0, own), false);
  }

  /** A row whose last entry, the chance that the episode ends, is spread over the start. */
  static Vector<BigRational> sentTo(Vector<BigRational> start, Vector<BigRational> row) {
    return row.slice(0, start.size()).plus(start.scale(row.get(start.size())));
  }

  private static Vector<BigRational> extended(Vector<BigRational> vector, BigRational last) {
    return vector.concat(EXACT.vector(List.of(last)));
  }
}
