package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import java.util.List;

/** The dimensions that the arguments of one case share. One that nothing shows is 0. */
public record Size(int states, int arms, int actions) {
  /** The least dimensions that well-formed arguments fit. */
  public static Size of(List<Parameter> parameters, Arguments<BigRational> a) {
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
    return new Size(states, arms, actions);
  }
}
