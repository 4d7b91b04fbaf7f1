package exactrl.claim.language;

import exactrl.meanfield.JointSpace;

/** The sizes of one case. A claim without arms, or without actions, has 0 of them. */
public record Shape(int states, int arms, int actions) {
  public JointSpace jointSpace() {
    return JointSpace.of(arms, states);
  }

  /** How many values an index of this type takes. */
  public int range(Sort index) {
    return switch (index) {
      case ARM -> arms;
      case ACTION -> actions;
      case JOINT_STATE -> jointSpace().size();
      default -> states;
    };
  }
}
