package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Policy;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Draws the arguments of one case, so that they share their dimensions and meet on edges. */
final class ArgumentDraw {
  private static final List<Integer> STATES = List.of(0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5);
  private static final List<Integer> FEW = List.of(0, 1, 1, 2, 2, 2, 2, 3, 3, 3);
  private static final Set<Type> NEED_A_STATE = Set.of(Type.STATE, Type.HISTORY);
  private static final Set<Type> GROW_FAST =
      Set.of(Type.JOINT_STATE, Type.JOINT_VECTOR, Type.POLICY, Type.HISTORY);

  private final Cases cases;
  private final Dice dice;
  private final Profile profile;
  private final List<Parameter> parameters;
  private final Map<String, Value<BigRational>> drawn = new HashMap<>();

  ArgumentDraw(Cases cases, Dice dice, Profile profile, List<Parameter> parameters) {
    this.cases = cases;
    this.dice = dice;
    this.profile = profile;
    this.parameters = parameters;
  }

  Arguments<BigRational> ofAnySize() {
    int least = profile.proper() || takes(NEED_A_STATE) ? 1 : 0;
    return over(Math.max(least, dice.pick(takes(GROW_FAST) ? FEW : STATES)));
  }

  Arguments<BigRational> over(int states) {
    boolean noArms = states == 0 && takes(Set.of(Type.JOINT_STATE));
    int arms = noArms ? 0 : Math.max(profile.proper() ? 1 : 0, dice.pick(FEW));
    Size size = new Size(states, arms, Math.max(1, dice.pick(FEW)));
    List<Parameter> present =
        parameters.stream().filter(parameter -> parameter.required() || dice.chance(35)).toList();
    for (Parameter parameter :
        present.stream().sorted(Comparator.comparing(ArgumentDraw::dependsOnOthers)).toList()) {
      drawn.put(parameter.name(), draw(parameter, size));
    }
    List<String> names = present.stream().map(Parameter::name).toList();
    return Arguments.of(EXACT, names, names.stream().map(drawn::get).toList());
  }

  private boolean takes(Set<Type> types) {
    return parameters.stream().anyMatch(parameter -> types.contains(parameter.type()));
  }

  private static boolean dependsOnOthers(Parameter parameter) {
    return parameter.type() == Type.HISTORY
        || (parameter.type() == Type.SCALAR && !parameter.name().equals(Roles.MAX_REWARD));
  }

  private Value<BigRational> draw(Parameter parameter, Size size) {
    String name = parameter.name();
    return switch (parameter.type()) {
      case SCALAR -> new Value.Scalar<>(scalar(name));
      case VECTOR -> new Value.Numbers<>(vector(name, size.states()));
      case JOINT_VECTOR -> new Value.Numbers<>(cases.jointVector(size.states(), size.arms()));
      case MATRIX -> new Value.Table<>(cases.matrix(size.states()));
      case FLAG -> new Value.Flag<>(dice.chance(50));
      case STATE -> new Value.Whole<>(dice.below(size.states()));
      case COUNT -> new Value.Whole<>(count(name, size));
      case JOINT_STATE ->
          Value.wholes(
              Stream.generate(() -> dice.below(size.states())).limit(size.arms()).toList());
      case POLICY -> valueOf(cases.policy(size.states(), size.arms()));
      case HISTORY ->
          cases.history(
              size.states(),
              size.actions(),
              drawn.get(Roles.MAX_REWARD) instanceof Value.Scalar<BigRational> most
                  ? most.number()
                  : EXACT.one());
      case WORD, COMPOUND -> {
        if (!name.equals("variant")) {
          throw new InvalidInputException(name, "no cases can be generated for this parameter");
        }
        yield new Value.Word<>(dice.chance(50) ? "kinf" : "statrl");
      }
    };
  }

  private BigRational scalar(String name) {
    if (name.equals(Roles.MAX_REWARD)) {
      return Rationals.of(1 + dice.below(4), 2);
    } else if (name.equals("epsilon")) {
      return Rationals.of(1, 1L << dice.below(8));
    }
    List<Vector<BigRational>> vectors =
        parameters.stream()
            .filter(parameter -> parameter.type() == Type.VECTOR)
            .flatMap(parameter -> drawnVector(parameter.name()))
            .toList();
    boolean isBudget = name.equals(Roles.ALPHA);
    if (vectors.isEmpty() || (!isBudget && dice.chance(50))) {
      return isBudget && profile.proper() ? dice.share() : cases.rational();
    }
    return cases.budget(
        drawnVector(Roles.PRIORITY).findAny().orElseGet(() -> dice.pick(vectors)),
        drawnVector(Roles.MASS).findAny().orElseGet(() -> dice.pick(vectors)));
  }

  private Stream<Vector<BigRational>> drawnVector(String name) {
    return drawn.get(name) instanceof Value.Numbers<BigRational> numbers
        ? Stream.of(numbers.vector())
        : Stream.empty();
  }

  private Vector<BigRational> vector(String name, int states) {
    return switch (name) {
      case Roles.PRIORITY -> cases.priority(states);
      case Roles.MASS -> cases.mass(states);
      case "phi" -> {
        Vector<BigRational> bias = EXACT.vector(states, x -> dice.smallShare()).scale(EXACT.of(2));
        yield states == 0 || dice.chance(30)
            ? bias
            : bias.subtractedFrom(bias.smallest()).scale(EXACT.of(-1));
      }
      default -> cases.vector(states);
    };
  }

  private int count(String name, Size size) {
    return switch (name) {
      case Roles.STATES -> size.states();
      case Roles.ARMS -> size.arms();
      case Roles.ACTIONS -> size.actions();
      case "maxIter" -> 1 + dice.below(6);
      default -> dice.pick(FEW);
    };
  }

  static Value<BigRational> valueOf(Policy<BigRational> policy) {
    if (policy instanceof Policy.Index<BigRational> index) {
      Map<String, Value<BigRational>> members = new LinkedHashMap<>();
      members.put(Roles.PRIORITY, new Value.Numbers<>(index.priority()));
      members.put(Roles.BUDGET, new Value.Whole<>(index.budget()));
      return new Value.Struct<>(members);
    }
    return new Value.Table<>(((Policy.Table<BigRational>) policy).weights());
  }
}
