package exactrl.cases;

/** The parameter names that say more about an argument than its type does. */
final class Roles {
  static final String PRIORITY = "priority";
  static final String MASS = "mass";
  static final String ALPHA = "alpha";
  static final String BUDGET = "budget";
  static final String STATES = "states";
  static final String ARMS = "arms";
  static final String ACTIONS = "actions";
  static final String MAX_REWARD = "maxReward";

  private Roles() {}

  /** Whether this count fixes the shape of other arguments. */
  static boolean isDimension(String name) {
    return name.equals(STATES) || name.equals(ARMS) || name.equals(ACTIONS);
  }
}
