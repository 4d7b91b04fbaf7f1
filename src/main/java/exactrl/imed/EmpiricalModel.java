package exactrl.imed;

import exactrl.InvalidInputException;
import exactrl.field.AffineForm;
import exactrl.field.Field;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The MDP that a history of observations suggests. It holds no phi and needs no logarithm. */
public final class EmpiricalModel<T> {
  private final Settings<T> settings;
  private final List<PairStatistics<T>> pairs = new ArrayList<>();
  private final int[] triedActions;

  /** For each state, the values of its skeleton's actions; out of date where {@code stale} says. */
  private final List<List<AffineForm<T>>> skeletonValues;

  private final BitSet stale = new BitSet();

  /** The model before any observation. */
  public EmpiricalModel(Settings<T> settings) {
    this.settings = settings;
    for (int i = 0; i < settings.states() * settings.actions(); i++) {
      pairs.add(new PairStatistics<>(settings.field(), settings.states()));
    }
    triedActions = new int[settings.states()];
    skeletonValues = new ArrayList<>(Collections.nCopies(settings.states(), List.of()));
    stale.set(0, settings.states());
  }

  public Settings<T> settings() {
    return settings;
  }

  /**
   * Counts one observation.
   *
   * @throws InvalidInputException with the model unchanged, if a state or the action is out of
   *     range, or the reward is not finite or is above maxReward
   */
  public void update(int state, int action, T reward, int next) {
    requireValid(state, action, reward, next);
    PairStatistics<T> pair = pair(state, action);
    pair.observe(reward, next);
    if (pair.pulls() == 1) {
      triedActions[state]++;
    }
    stale.set(state);
  }

  /** Throws what {@link #update} would throw for this observation. */
  public void requireValid(int state, int action, T reward, int next) {
    requireState(state);
    requireBelow("action", action, settings.actions());
    requireBelow("next", next, settings.states());
    if (!Settings.isFinite(settings.field(), reward)) {
      throw new InvalidInputException("reward", "must be a finite number");
    }
    if (settings.field().less(settings.maxReward(), reward)) {
      throw new InvalidInputException("reward", "is above maxReward");
    }
  }

  /** A read-only view of one pair, which follows later updates. */
  public PairStatistics<T> pair(int state, int action) {
    requireState(state);
    requireBelow("action", action, settings.actions());
    return pairs.get(state * settings.actions() + action);
  }

  /** Whether every action was tried in this state. */
  public boolean allSelected(int state) {
    requireState(state);
    return triedActions[state] == settings.actions();
  }

  public List<Integer> untried(int state) {
    return actions().filter(action -> pair(state, action).pulls() == 0).boxed().toList();
  }

  /** The actions with N ≥ (ln N_max)², where N_max is the largest N in this state. */
  public List<Integer> skeleton(int state) {
    long threshold = threshold(state);
    return actions().filter(action -> pair(state, action).pulls() >= threshold).boxed().toList();
  }

  /** q(a) = r(a) + p(a)·phi for every action, in the skeleton or not. */
  public Vector<T> q(int state, Vector<T> phi) {
    requirePhi(phi);
    return AffineForm.values(values(state, 0), phi);
  }

  /** Value iteration over the skeletons, starting from phi. */
  public ValueIteration<T> valueIteration(Vector<T> phi) {
    requirePhi(phi);
    return ValueIteration.run(skeletonValues(), phi, settings.epsilon(), settings.maxIter());
  }

  /** One sweep of that iteration. */
  Vector<T> sweep(Vector<T> phi) {
    return ValueIteration.sweep(skeletonValues(), phi);
  }

  /** The phi of an agent that has not planned yet. */
  public Vector<T> zeroPhi() {
    Field<T> field = settings.field();
    return field.vector(settings.states(), state -> field.zero());
  }

  void requireState(int state) {
    requireBelow("state", state, settings.states());
  }

  void requirePhi(Vector<T> phi) {
    if (phi.size() != settings.states()) {
      throw new InvalidInputException(
          "phi", "has " + phi.size() + " entries, expected " + settings.states());
    }
  }

  private List<List<AffineForm<T>>> skeletonValues() {
    for (int state = stale.nextSetBit(0); state >= 0; state = stale.nextSetBit(state + 1)) {
      skeletonValues.set(state, values(state, threshold(state)));
    }
    stale.clear();
    return skeletonValues;
  }

  private long threshold(int state) {
    long most = 0;
    for (int action = 0; action < settings.actions(); action++) {
      most = Math.max(most, pair(state, action).pulls());
    }
    return Skeleton.threshold(most);
  }

  private List<AffineForm<T>> values(int state, long fewestPulls) {
    List<AffineForm<T>> values = new ArrayList<>(settings.actions());
    for (int action = 0; action < settings.actions(); action++) {
      PairStatistics<T> pair = pair(state, action);
      if (pair.pulls() >= fewestPulls) {
        values.add(pair.value());
      }
    }
    return values;
  }

  private IntStream actions() {
    return IntStream.range(0, settings.actions());
  }

  private static void requireBelow(String name, int value, int count) {
    if (value < 0 || value >= count) {
      throw new InvalidInputException(name, "is " + value + ", expected 0 to " + (count - 1));
    }
  }
}
