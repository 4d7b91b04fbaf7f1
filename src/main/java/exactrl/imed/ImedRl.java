package exactrl.imed;

import exactrl.field.Field;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Real;
import exactrl.field.Vector;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The IMED-RL agent: Indexed Minimum Empirical Divergence for finite ergodic MDPs. It is mutable
 * and for one thread; what its accessors return is immutable.
 *
 * <p>Over the rationals phi grows with every {@link #play}, so long runs belong in doubles.
 */
public final class ImedRl<T> {
  private final Settings<T> settings;
  private final String name;
  private final SplittableRandom random;
  private EmpiricalModel<T> model;
  private Vector<T> phi;
  private @Nullable ValueIteration<T> lastIteration;
  private @Nullable List<Real<T>> index;
  private int current = -1;

  /** An agent named "IMED-RL", whose ties break by a generator with this seed. */
  public ImedRl(Settings<T> settings, long seed) {
    this(settings, seed, "IMED-RL");
  }

  public ImedRl(Settings<T> settings, long seed, String name) {
    this.settings = settings;
    this.name = name;
    random = new SplittableRandom(seed);
    model = new EmpiricalModel<>(settings);
    phi = model.zeroPhi();
  }

  /** Clears every statistic before a new run from this state. The generator carries on. */
  public void reset(int state) {
    model.requireState(state);
    model = new EmpiricalModel<>(settings);
    phi = model.zeroPhi();
    lastIteration = null;
    index = null;
    current = state;
  }

  /**
   * Counts one observation, whose successor becomes the current state.
   *
   * @throws exactrl.InvalidInputException with the agent unchanged, if a state or the action is out
   *     of range, or the reward is not finite or is above maxReward
   */
  public void update(int state, int action, T reward, int observation) {
    model.update(state, action, reward, observation);
    current = observation;
  }

  /** Runs value iteration over the skeletons from the current phi, and keeps the new phi. */
  public ValueIteration<T> valueIteration() {
    ValueIteration<T> iteration = model.valueIteration(phi);
    lastIteration = iteration;
    phi = iteration.phi();
    return iteration;
  }

  /** The index of every action under the current phi, in a state with no untried action. */
  public List<Real<T>> multinomialImed(int state) {
    index = Outlook.of(model, state, phi).indices(settings.variant());
    return index;
  }

  /**
   * All that {@link #play} may choose: the untried actions while there are any, and then the
   * minimisers of the index after a fresh value iteration. That moves phi, as {@code play} does.
   */
  public Choice allowedActions(int state) {
    if (!model.allSelected(state)) {
      return new Choice(model.untried(state), false);
    }
    valueIteration();
    Outlook<T> outlook = Outlook.of(model, state, phi);
    index = outlook.indices(settings.variant());
    return Choice.minimising(index, outlook.leader());
  }

  /** One of the {@link #allowedActions}, each as likely as the others. */
  public int play(int state) {
    List<Integer> allowed = allowedActions(state).actions();
    return allowed.get(allowed.size() == 1 ? 0 : random.nextInt(allowed.size()));
  }

  /** Makes the next value iteration, or index, start from this phi. */
  public void restartFrom(Vector<T> other) {
    model.requirePhi(other);
    phi = field().vector(other.toList());
  }

  public Settings<T> settings() {
    return settings;
  }

  public String name() {
    return name;
  }

  public int nS() {
    return settings.states();
  }

  public int nA() {
    return settings.actions();
  }

  public int maxIteration() {
    return settings.maxIter();
  }

  public T epsilon() {
    return settings.epsilon();
  }

  public T maxReward() {
    return settings.maxReward();
  }

  /** The identity matrix: row s is the distribution that is certain of s. */
  public Matrix<T> dirac() {
    return Identity.matrix(field(), nS());
  }

  public List<Integer> actions() {
    return IntStream.range(0, nA()).boxed().toList();
  }

  /** N, by state and action. */
  public List<List<Long>> stateActionPulls() {
    return byPair(PairStatistics::pulls);
  }

  /** How often an action was taken in each state. */
  public List<Long> stateVisits() {
    return stateActionPulls().stream().map(pulls -> pulls.stream().reduce(0L, Long::sum)).toList();
  }

  /** The empirical mean rewards, a row for each state. They start at ½. */
  public Matrix<T> rewards() {
    return field()
        .matrix(byPair(PairStatistics::meanReward).stream().map(field()::vector).toList());
  }

  /** For each state, the empirical transition probabilities, a row for each action. */
  public List<Matrix<T>> transitions() {
    return byPair(PairStatistics::transitions).stream().map(field()::matrix).toList();
  }

  /** How often each reward was seen, by state and action, the pseudo-observation included. */
  public List<List<Map<T, Long>>> rewardsDistributions() {
    return byPair(PairStatistics::rewardCounts);
  }

  /** For each state, whether every action was tried there. */
  public List<Boolean> allSelected() {
    return byState(model::allSelected);
  }

  /** Whether every action was tried in this state, so that {@link #play} plans there. */
  public boolean allSelected(int state) {
    return model.allSelected(state);
  }

  /** For each state, the actions that value iteration may use. */
  public List<List<Integer>> skeleton() {
    return byState(model::skeleton);
  }

  /** The current estimate of the bias. */
  public Vector<T> phi() {
    return phi;
  }

  /** The indices that were computed last; zeros before any. */
  public List<Real<T>> index() {
    return index == null
        ? Collections.nCopies(nA(), field().logarithms().ln(field().one()))
        : index;
  }

  /** The last value iteration since {@link #reset}, which says whether it hit its cap. */
  public Optional<ValueIteration<T>> lastIteration() {
    return Optional.ofNullable(lastIteration);
  }

  /** The current state; empty before the first {@link #reset} or {@link #update}. */
  public OptionalInt s() {
    return current < 0 ? OptionalInt.empty() : OptionalInt.of(current);
  }

  private Field<T> field() {
    return settings.field();
  }

  private <R> List<R> byState(IntFunction<R> attribute) {
    return IntStream.range(0, nS()).mapToObj(attribute).toList();
  }

  private <R> List<List<R>> byPair(Function<PairStatistics<T>, R> attribute) {
    return byState(s -> actions().stream().map(a -> attribute.apply(model.pair(s, a))).toList());
  }
}
