package exactrl.expression;

import exactrl.catalog.Type;
import exactrl.meanfield.JointSpace;

/** The sizes of one case. Where there are no arms, or no actions, that size is 0. */
public record Shape(int states, int arms, int actions) {
  public JointSpace jointSpace() {
    return JointSpace.of(arms, states);
  }

  /** How many values an index of this type takes. */
  public int extent(Type index) {
    return switch (index) {
      case ARM -> arms;
      case ACTION -> actions;
      case JOINT_STATE -> jointSpace().size();
      default -> states;
    };
  }
}
