package exactrl.catalog;

import org.jspecify.annotations.Nullable;

/**
 * What a parameter means, where that says more than its type. Generated cases use it to land on
 * edges, and shrinking to keep the arguments consistent.
 */
public enum Role {
  /** The type is all that is known. */
  NONE(null),
  /** A vector of which only the order matters. A proper one has no ties. */
  PRIORITY(Type.VECTOR),
  /** A vector of masses. A proper one is a distribution. */
  MASS(Type.VECTOR),
  /** A number that is spent on the mass in the order of priority. A proper one is in [0, 1]. */
  BUDGET(Type.SCALAR),
  /** A vector of relative values, usually with minimum 0. */
  BIAS(Type.VECTOR),
  /** An upper bound on the rewards of a history. */
  MAX_REWARD(Type.SCALAR),
  /** A small number, not negative, at which an iteration stops. */
  TOLERANCE(Type.SCALAR),
  /** The number of states of the other arguments. */
  STATES(Type.COUNT),
  /** The number of arms of the other arguments. */
  ARMS(Type.COUNT),
  /** The number of actions of the other arguments. */
  ACTIONS(Type.COUNT),
  /** A number of steps, from 0. The work grows gently with it. */
  STEPS(Type.COUNT),
  /** The most steps of an iteration, from 1. */
  MAX_STEPS(Type.COUNT);

  private final @Nullable Type type;

  Role(@Nullable Type type) {
    this.type = type;
  }

  /** Whether this count fixes the shape of other arguments. */
  public boolean isDimension() {
    return this == STATES || this == ARMS || this == ACTIONS;
  }

  boolean suits(Type other) {
    return type == null || type == other;
  }
}
