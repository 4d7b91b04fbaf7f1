package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.meanfield.JointSpace;
import java.util.List;

/** The dimensions that the arguments of one case share. One that nothing shows is 0. */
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

  /** The least dimensions that well-formed arguments fit. */
  public static Shape of(List<Parameter> parameters, Arguments<BigRational> a) {
    int states = 0;
    int arms = 0;
    int actions = 0;
    for (Parameter parameter : parameters) {
      String name = parameter.name();
      if (!a.has(name)) {
        continue;
      }
      switch (parameter.type()) {
        case VECTOR -> states = Math.max(states, a.vector(name).size());
        case MATRIX -> states = Math.max(states, a.matrix(name).rowCount());
        case STATE -> states = Math.max(states, a.whole(name) + 1);
        case JOINT_STATE -> arms = a.jointState(name).size();
        case COUNT -> {
          states = parameter.role() == Role.STATES ? a.whole(name) : states;
          arms = parameter.role() == Role.ARMS ? a.whole(name) : arms;
          actions = parameter.role() == Role.ACTIONS ? a.whole(name) : actions;
        }
        default -> {}
      }
    }
    return new Shape(states, arms, actions);
  }
}
