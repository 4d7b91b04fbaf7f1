package exactrl.imed;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.field.Field;
import exactrl.field.Rationals;
import java.util.function.Function;

/**
 * The parameters of an agent.
 *
 * @param maxIter the most sweeps of one value iteration
 * @param epsilon value iteration stops once no entry of phi changes by this much
 * @param maxReward a known upper bound on every reward
 */
public record Settings<T>(
    Field<T> field, int states, int actions, int maxIter, T epsilon, T maxReward, Variant variant) {
  /** State-action pairs in a model. */
  private static final int PAIR_LIMIT = 1 << 18;

  /** Transition probabilities in a model: states² × actions. */
  private static final int TRANSITION_LIMIT = 1 << 26;

  public Settings {
    require(states >= 1, "states", "must be at least 1");
    require(actions >= 1, "actions", "must be at least 1");
    long pairs = (long) states * actions;
    Limits.require("states", "states * actions", pairs, PAIR_LIMIT);
    Limits.require("states", "states * actions * states", pairs * states, TRANSITION_LIMIT);
    require(maxIter >= 1, "maxIter", "must be at least 1");
    Limits.require("maxIter", "the number of sweeps", maxIter, Limits.STEPS);
    require(
        isFinite(field, epsilon) && field.lessOrEqual(field.zero(), epsilon),
        "epsilon",
        "must be a finite number that is not negative");
    require(isFinite(field, maxReward), "maxReward", "must be a finite number");
    require(
        field.lessOrEqual(priorReward(field), maxReward),
        "maxReward",
        "must be at least 1/2, since every pair starts with a pseudo-observation of reward 1/2");
  }

  /** The defaults: 3,000 sweeps, epsilon 1/1000, rewards up to 1, and {@link Variant#KINF}. */
  public static <T> Settings<T> of(Field<T> field, int states, int actions) {
    return new Settings<>(
        field, states, actions, 3000, field.of(Rationals.of(1, 1000)), field.one(), Variant.KINF);
  }

  public Settings<T> withMaxIter(int other) {
    return new Settings<>(field, states, actions, other, epsilon, maxReward, variant);
  }

  public Settings<T> withEpsilon(T other) {
    return new Settings<>(field, states, actions, maxIter, other, maxReward, variant);
  }

  public Settings<T> withMaxReward(T other) {
    return new Settings<>(field, states, actions, maxIter, epsilon, other, variant);
  }

  public Settings<T> withVariant(Variant other) {
    return new Settings<>(field, states, actions, maxIter, epsilon, maxReward, other);
  }

  /** The same settings in another field. */
  public <U> Settings<U> map(Field<U> other, Function<T, U> number) {
    return new Settings<>(
        other, states, actions, maxIter, number.apply(epsilon), number.apply(maxReward), variant);
  }

  static <T> T priorReward(Field<T> field) {
    return field.divide(field.one(), field.of(2));
  }

  static <T> boolean isFinite(Field<T> field, T number) {
    return field.equal(field.subtract(number, number), field.zero());
  }

  private static void require(boolean condition, String name, String reason) {
    if (!condition) {
      throw new InvalidInputException(name, reason);
    }
  }
}
