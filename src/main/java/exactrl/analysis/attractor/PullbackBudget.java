package exactrl.analysis.attractor;

import exactrl.certificate.trap.RankedArm;

/** How many more times the search for traps may pull its forms one step back. */
final class PullbackBudget {
  /** At the default budget: this many steps, but no more than this many operations in all. */
  private static final double STEPS = 50_000;

  private static final double OPERATIONS = 1e11;

  private long left;

  /** A step multiplies 2d forms by both matrices, and passes over them about 20 times more. */
  PullbackBudget(RankedArm arm, int states, long budget) {
    double perStep = 2.0 * states * (arm.entries() + 20.0 * states);
    double share = (double) budget / Dynamics.defaultBudget(states);
    left = (long) (share * Math.min(STEPS, OPERATIONS / perStep));
  }

  /** Takes this many steps, unless fewer are left. */
  boolean spend(int steps) {
    if (steps > left) {
      return false;
    }
    left -= steps;
    return true;
  }
}
