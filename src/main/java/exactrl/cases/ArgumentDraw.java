package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.cases.Dice.Style;
import exactrl.catalog.Arguments;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Policy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws the arguments of one case, so that they share their dimensions and meet on edges. */
final class ArgumentDraw {
  private static final List<Integer> STATES = List.of(0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5);
  private static final List<Integer> FEW = List.of(0, 1, 1, 2, 2, 2, 2, 3, 3, 3);
  private static final Set<Type> NEED_A_STATE = Set.of(Type.STATE, Type.HISTORY);
  private static final Set<Type> JOINT = Set.of(Type.JOINT_STATE, Type.JOINT_VECTOR, Type.POLICY);

  /** What a large case has many of. Only one at a time, so that literal code stays quick. */
  private enum Many {
    NOTHING,
    STATES,
    ARMS,
    ACTIONS,
    PULLS,
    STEPS
  }

  private final Cases cases;
  private final Dice dice;
  private final Profile profile;
  private final List<Parameter> parameters;
  private final Map<Parameter, Value<BigRational>> drawn = new LinkedHashMap<>();
  private Many many = Many.NOTHING;
  private boolean rotates;

  ArgumentDraw(Dice dice, Profile profile, List<Parameter> parameters) {
    this.cases = new Cases(profile, dice);
    this.dice = dice;
    this.profile = profile;
    this.parameters = parameters;
  }

  /** Whether the types and words of all parameters say what their values can be. */
  boolean isPossible() {
    return parameters.stream()
        .noneMatch(
            p -> (p.type() == Type.WORD || p.type() == Type.COMPOUND) && p.words().isEmpty());
  }

  Shape small() {
    int least = dice.is(Style.NEAR_MISSES) ? 2 : profile.proper() || takes(NEED_A_STATE) ? 1 : 0;
    int states =
        Math.max(least, dice.pick(takes(JOINT) || takesHistory() || least == 2 ? FEW : STATES));
    boolean noArms = states == 0 && takes(Set.of(Type.JOINT_STATE));
    int arms = noArms ? 0 : Math.max(profile.proper() ? 1 : 0, dice.pick(FEW));
    return new Shape(states, arms, Math.max(1, dice.pick(FEW)));
  }

  /** Chooses what this case has many of. */
  Shape large(Type result, int turn) {
    List<Many> choices = new ArrayList<>(List.of(Many.STATES));
    if (takes(JOINT)) {
      choices.add(Many.ARMS);
    }
    if (takesHistory()) {
      choices.addAll(List.of(Many.PULLS, Many.ACTIONS, Many.PULLS));
    }
    if (parameters.stream().anyMatch(ArgumentDraw::countsSteps)) {
      choices.add(Many.STEPS);
    }
    many = choices.get(Math.floorMod(turn, choices.size()));
    rotates = many == Many.STEPS && dice.chance(60);
    // The work of literal code is states^arms for a joint vector, and its square for a joint law.
    int mostArms = result == Type.JOINT_VECTOR ? 5 : takes(Set.of(Type.JOINT_VECTOR)) ? 6 : 9;
    int mostStates = takes(JOINT) ? 9 : takesHistory() ? 12 : takes(Set.of(Type.MATRIX)) ? 33 : 130;
    return switch (many) {
      case STATES -> new Shape(dice.large(6, mostStates), result == Type.JOINT_VECTOR ? 1 : 2, 2);
      case ARMS -> new Shape(2, dice.large(4, mostArms), 2);
      case ACTIONS -> new Shape(2, 1, dice.large(4, 12));
      case PULLS -> new Shape(1 + dice.below(2), 1, 3);
      default -> new Shape(takes(JOINT) ? 2 : 2 + dice.below(3), 1 + dice.below(2), 2);
    };
  }

  Arguments<BigRational> at(Shape size) {
    List<Parameter> present = parameters.stream().filter(this::isPresent).toList();
    for (Parameter parameter :
        present.stream().sorted(Comparator.comparing(ArgumentDraw::dependsOnOthers)).toList()) {
      drawn.put(parameter, draw(parameter, size));
    }
    return Arguments.of(
        EXACT,
        present.stream().map(Parameter::name).toList(),
        present.stream().map(drawn::get).toList());
  }

  private boolean isPresent(Parameter parameter) {
    boolean lengthens = countsSteps(parameter) || parameter.role() == Role.TOLERANCE;
    return parameter.required() || (many == Many.STEPS && lengthens) || dice.chance(35);
  }

  private boolean takes(Set<Type> types) {
    return parameters.stream().anyMatch(parameter -> types.contains(parameter.type()));
  }

  private boolean takesHistory() {
    return takes(Set.of(Type.HISTORY));
  }

  private static boolean countsSteps(Parameter parameter) {
    return parameter.type() == Type.COUNT && !parameter.role().isDimension();
  }

  private static boolean dependsOnOthers(Parameter parameter) {
    return parameter.type() == Type.HISTORY
        || (parameter.type() == Type.SCALAR && parameter.role() != Role.MAX_REWARD);
  }

  private Value<BigRational> draw(Parameter parameter, Shape size) {
    Role role = parameter.role();
    return switch (parameter.type()) {
      case SCALAR -> new Value.Scalar<>(scalar(role));
      case VECTOR -> new Value.Numbers<>(vector(role, size.states()));
      case JOINT_VECTOR -> new Value.Numbers<>(cases.jointVector(size.states(), size.arms()));
      case MATRIX -> new Value.Table<>(matrix(size.states()));
      case FLAG -> new Value.Flag<>(dice.chance(50));
      case STATE -> new Value.Whole<>(dice.below(size.states()));
      case ARM -> new Value.Whole<>(dice.below(Math.max(1, size.arms())));
      case ACTION -> new Value.Whole<>(dice.below(Math.max(1, size.actions())));
      case COUNT -> new Value.Whole<>(count(role, size));
      case JOINT_STATE ->
          Value.wholes(
              Stream.generate(() -> dice.below(size.states())).limit(size.arms()).toList());
      case POLICY -> valueOf(cases.policy(size.states(), size.arms()));
      case HISTORY ->
          Histories.draw(
              dice,
              size.states(),
              size.actions(),
              scalars(Role.MAX_REWARD).findFirst().orElse(EXACT.one()),
              many == Many.PULLS ? manyPulls() : 0);
      case WORD, COMPOUND -> {
        if (parameter.words().isEmpty()) {
          throw new InvalidInputException(
              parameter.name(),
              "its cases need a list of words (Parameter.oneOf) or a generator (Definition.drawnBy)");
        }
        yield new Value.Word<>(dice.pick(parameter.words()));
      }
    };
  }

  private Matrix<BigRational> matrix(int states) {
    if (rotates) {
      return Cases.rotation(states);
    }
    return many != Many.NOTHING && dice.chance(80) ? cases.positive(states) : cases.matrix(states);
  }

  /** Just below or above e^√k, where the skeleton's threshold (ln N)² passes the integer k. */
  private int manyPulls() {
    return (int) StrictMath.exp(StrictMath.sqrt(dice.large(5, 49))) + dice.below(2);
  }

  private BigRational scalar(Role role) {
    if (role == Role.MAX_REWARD) {
      return Rationals.of(1 + dice.below(4), 2);
    } else if (role == Role.TOLERANCE) {
      return many == Many.STEPS ? EXACT.zero() : Rationals.of(1, 1L << dice.below(8));
    }
    List<Vector<BigRational>> vectors = vectors(parameter -> true).toList();
    if (role == Role.NONE && dice.chance(50)) {
      return dice.chance(50) ? cases.rational() : nearAnotherNumber(vectors);
    } else if (vectors.isEmpty()) {
      return role == Role.BUDGET && profile.proper() ? dice.share() : cases.rational();
    }
    Vector<BigRational> priority = vectorAs(Role.PRIORITY, vectors);
    Vector<BigRational> mass = vectorAs(Role.MASS, vectors);
    // The edges that matter most are those of the state that is asked about.
    return drawn.keySet().stream()
        .filter(parameter -> parameter.type() == Type.STATE && dice.nearMiss(30))
        .findFirst()
        .map(state -> cases.budget(priority, mass, soFar().whole(state.name())))
        .orElseGet(() -> cases.budget(priority, mass));
  }

  /** On or next to what a number of unknown meaning may be compared with. */
  private BigRational nearAnotherNumber(List<Vector<BigRational>> vectors) {
    List<BigRational> others = new ArrayList<>(scalars(Role.NONE).toList());
    for (Vector<BigRational> vector : vectors) {
      others.addAll(vector.toList());
      others.add(vector.sum());
    }
    BigRational other = others.isEmpty() ? cases.rational() : dice.pick(others);
    return dice.nearMiss(30) ? EXACT.add(other, dice.signed(dice.tiny())) : other;
  }

  private Vector<BigRational> vectorAs(Role role, List<Vector<BigRational>> all) {
    return vectors(parameter -> parameter.role() == role).findAny().orElseGet(() -> dice.pick(all));
  }

  private Stream<Vector<BigRational>> vectors(Predicate<Parameter> wanted) {
    return drawn.keySet().stream()
        .filter(parameter -> parameter.type() == Type.VECTOR && wanted.test(parameter))
        .map(parameter -> soFar().vector(parameter.name()));
  }

  private Stream<BigRational> scalars(Role role) {
    return drawn.keySet().stream()
        .filter(parameter -> parameter.type() == Type.SCALAR && parameter.role() == role)
        .map(parameter -> soFar().scalar(parameter.name()));
  }

  private Arguments<BigRational> soFar() {
    return Arguments.of(
        EXACT, drawn.keySet().stream().map(Parameter::name).toList(), List.copyOf(drawn.values()));
  }

  private Vector<BigRational> vector(Role role, int states) {
    return switch (role) {
      case PRIORITY -> cases.priority(states);
      case MASS -> cases.mass(states);
      case BIAS -> {
        Vector<BigRational> bias = EXACT.vector(states, x -> dice.smallShare()).scale(EXACT.of(2));
        yield states == 0 || dice.chance(30)
            ? bias
            : bias.subtractedFrom(bias.smallest()).scale(EXACT.of(-1));
      }
      default ->
          parameters.size() > 1 && dice.chance(25) ? cases.priority(states) : cases.vector(states);
    };
  }

  private int count(Role role, Shape size) {
    return switch (role) {
      case STATES -> size.states();
      case ARMS -> size.arms();
      case ACTIONS -> size.actions();
      case MAX_STEPS -> many == Many.STEPS ? dice.large(7, 65) : 1 + dice.below(6);
      case STEPS ->
          many == Many.STEPS ? dice.large(5, 65) : many == Many.NOTHING ? dice.pick(FEW) : 1;
      // A count of unknown meaning may be a dimension, or cost far more than a step does.
      default ->
          many == Many.STEPS
              ? dice.large(4, 17)
              : dice.pick(
                  List.of(
                      dice.pick(FEW),
                      dice.pick(List.of(size.states(), size.arms(), size.actions()))));
    };
  }

  static Value<BigRational> valueOf(Policy<BigRational> policy) {
    if (policy instanceof Policy.Index<BigRational> index) {
      Map<String, Value<BigRational>> members = new LinkedHashMap<>();
      members.put("priority", new Value.Numbers<>(index.priority()));
      members.put("budget", new Value.Whole<>(index.budget()));
      return new Value.Struct<>(members);
    }
    return new Value.Table<>(((Policy.Table<BigRational>) policy).weights());
  }
}
