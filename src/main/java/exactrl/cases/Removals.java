package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.meanfield.JointSpace;
import exactrl.meanfield.Policy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases with one part less: a state, an arm, an action, an observation, a step, an option. */
final class Removals {
  private final List<Parameter> parameters;
  private final Arguments<BigRational> a;
  private final Shape size;

  Removals(List<Parameter> parameters, Arguments<BigRational> arguments) {
    this.parameters = parameters.stream().filter(p -> arguments.has(p.name())).toList();
    this.a = arguments;
    this.size = Shape.of(parameters, arguments);
  }

  /** Lazily, as a large case has very many. */
  Stream<Arguments<BigRational>> all() {
    boolean keepsAState = size.states() <= 1 && parameters.stream().anyMatch(this::namesAState);
    return Stream.of(
            downFrom(keepsAState ? 0 : size.states()).flatMap(this::withoutState),
            downFrom(size.states() > 0 ? size.arms() : 0).map(this::withoutArm),
            downFrom(size.actions() > 1 ? size.actions() : 0).map(this::withoutAction),
            parameters.stream().flatMap(parameter -> lessOf(parameter).stream()))
        .reduce(Stream.empty(), Stream::concat)
        .filter(candidate -> !candidate.equals(a))
        .distinct();
  }

  private static Stream<Integer> downFrom(int count) {
    return IntStream.range(0, count).mapToObj(i -> count - 1 - i);
  }

  private boolean namesAState(Parameter parameter) {
    return switch (parameter.type()) {
      case STATE, HISTORY -> true;
      case JOINT_STATE -> size.arms() > 0;
      default -> false;
    };
  }

  /** The state's mass is dropped, or also taken off the budget, or added to another state's. */
  private Stream<Arguments<BigRational>> withoutState(int gone) {
    Arguments<BigRational> dropped = rebuild(p -> withoutState(p, gone, Vector.NONE));
    List<Arguments<BigRational>> smaller = new ArrayList<>(List.of(dropped));
    List<String> masses = candidates(Type.VECTOR, Role.MASS);
    for (String budget : candidates(Type.SCALAR, Role.BUDGET)) {
      for (String mass : masses) {
        BigRational left = EXACT.subtract(a.scalar(budget), a.vector(mass).get(gone));
        smaller.add(dropped.with(budget, new Value.Scalar<>(left)));
      }
    }
    return Stream.concat(
        smaller.stream(),
        IntStream.range(0, size.states() - 1)
            .mapToObj(heir -> rebuild(p -> withoutState(p, gone, heir)))
            .flatMap(merged -> withOneVectorUnmerged(merged, dropped)));
  }

  /** A vector without a role may hold priorities, which must not be added when states merge. */
  private Stream<Arguments<BigRational>> withOneVectorUnmerged(
      Arguments<BigRational> merged, Arguments<BigRational> dropped) {
    return Stream.concat(
        candidates(Type.VECTOR, Role.PRIORITY).stream()
            .map(priority -> merged.with(priority, dropped.get(priority))),
        Stream.of(merged));
  }

  /** The parameters that have this role, or have none and so could play it. */
  private List<String> candidates(Type type, Role role) {
    return parameters.stream()
        .filter(p -> p.type() == type && (p.role() == role || p.role() == Role.NONE))
        .map(Parameter::name)
        .toList();
  }

  private Value<BigRational> withoutState(Parameter parameter, int gone, int heir) {
    String name = parameter.name();
    int[] kept = IntStream.range(0, size.states()).filter(x -> x != gone).toArray();
    Function<Integer, Integer> renamed = x -> x == gone ? Math.max(heir, 0) : x > gone ? x - 1 : x;
    Function<Vector<BigRational>, Vector<BigRational>> merged =
        row ->
            EXACT.vector(
                kept.length,
                x -> x == heir ? EXACT.add(row.get(kept[x]), row.get(gone)) : row.get(kept[x]));
    Predicate<List<Integer>> avoids = tuple -> !tuple.contains(gone);
    return switch (parameter.type()) {
      case VECTOR ->
          new Value.Numbers<>(
              parameter.role() == Role.PRIORITY
                  ? a.vector(name).select(kept)
                  : merged.apply(a.vector(name)));
      case MATRIX -> new Value.Table<>(rows(a.matrix(name), kept, merged, kept.length));
      case STATE -> new Value.Whole<>(renamed.apply(a.whole(name)));
      case JOINT_STATE -> Value.wholes(a.jointState(name).stream().map(renamed).toList());
      case JOINT_VECTOR -> new Value.Numbers<>(a.vector(name).select(ranks(size.states(), avoids)));
      case POLICY ->
          ArgumentDraw.valueOf(
              a.policy(name) instanceof Policy.Index<BigRational> index
                  ? new Policy.Index<>(index.priority().select(kept), index.budget())
                  : table(name, avoids, action -> true));
      case HISTORY -> renumber(renumber(without(a.get(name), 0, gone), 0, renamed), 3, renamed);
      default -> oneLessIf(parameter, Role.STATES);
    };
  }

  /** Keeps the joint entries in which the arm is in the state it started in, and passive. */
  private Arguments<BigRational> withoutArm(int arm) {
    int fixed =
        parameters.stream()
            .filter(parameter -> parameter.type() == Type.JOINT_STATE)
            .map(parameter -> a.jointState(parameter.name()).get(arm))
            .findFirst()
            .orElse(0);
    Predicate<List<Integer>> stays = tuple -> tuple.get(arm) == fixed;
    return rebuild(
        parameter -> {
          String name = parameter.name();
          return switch (parameter.type()) {
            case JOINT_STATE -> drop(a.get(name), arm, arm + 1);
            case JOINT_VECTOR ->
                new Value.Numbers<>(a.vector(name).select(ranks(size.states(), stays)));
            case POLICY ->
                a.get(name) instanceof Value.Table
                    ? ArgumentDraw.valueOf(table(name, stays, action -> action.get(arm) == 0))
                    : a.get(name);
            default -> oneLessIf(parameter, Role.ARMS);
          };
        });
  }

  private Arguments<BigRational> withoutAction(int gone) {
    return rebuild(
        parameter ->
            parameter.type() == Type.HISTORY
                ? renumber(without(a.get(parameter.name()), 1, gone), 1, x -> x > gone ? x - 1 : x)
                : oneLessIf(parameter, Role.ACTIONS));
  }

  private List<Arguments<BigRational>> lessOf(Parameter parameter) {
    String name = parameter.name();
    Value<BigRational> value = a.get(name);
    List<Arguments<BigRational>> smaller = new ArrayList<>();
    if (!parameter.required()) {
      Map<String, Value<BigRational>> rest = new LinkedHashMap<>(a.asMap());
      rest.remove(name);
      smaller.add(Arguments.of(EXACT, rest));
    }
    if (parameter.type() == Type.HISTORY) {
      int length = items(value).size();
      for (int run = Math.max(1, length / 2); run > 0; run /= 2) {
        for (int from = 0; from + run <= length; from += run) {
          smaller.add(a.with(name, drop(value, from, from + run)));
        }
      }
    } else if (parameter.type().isWhole()
        && parameter.type() != Type.STATE
        && !parameter.role().isDimension()) {
      below(a.whole(name)).forEach(count -> smaller.add(a.with(name, new Value.Whole<>(count))));
    } else if (parameter.type() == Type.POLICY
        && a.policy(name) instanceof Policy.Index<BigRational> index) {
      below(index.budget())
          .map(budget -> ArgumentDraw.valueOf(new Policy.Index<>(index.priority(), budget)))
          .forEach(policy -> smaller.add(a.with(name, policy)));
    }
    return smaller;
  }

  private static Stream<Integer> below(int count) {
    return Stream.of(0, 1, count / 2, count - 1).filter(less -> 0 <= less && less < count);
  }

  private Arguments<BigRational> rebuild(Function<Parameter, Value<BigRational>> value) {
    return Arguments.of(
        EXACT,
        parameters.stream().map(Parameter::name).toList(),
        parameters.stream().map(value).toList());
  }

  private Value<BigRational> oneLessIf(Parameter parameter, Role dimension) {
    return parameter.role() == dimension
        ? new Value.Whole<>(a.whole(parameter.name()) - 1)
        : a.get(parameter.name());
  }

  private int[] ranks(int states, Predicate<List<Integer>> keep) {
    JointSpace space = JointSpace.of(size.arms(), states);
    return IntStream.range(0, space.size()).filter(rank -> keep.test(space.tuple(rank))).toArray();
  }

  private Policy<BigRational> table(
      String name, Predicate<List<Integer>> states, Predicate<List<Integer>> actions) {
    int[] columns = ranks(2, actions);
    return new Policy.Table<>(
        rows(a.matrix(name), ranks(size.states(), states), r -> r.select(columns), columns.length));
  }

  private static Matrix<BigRational> rows(
      Matrix<BigRational> matrix,
      int[] kept,
      Function<Vector<BigRational>, Vector<BigRational>> change,
      int columns) {
    return EXACT.matrix(Arrays.stream(kept).mapToObj(matrix::row).map(change).toList(), columns);
  }

  private static Value<BigRational> without(Value<BigRational> history, int position, int number) {
    Value<BigRational> unwanted = new Value.Whole<>(number);
    return new Value.Sequence<>(
        items(history).stream()
            .filter(step -> !items(step).get(position).equals(unwanted))
            .toList());
  }

  private static Value<BigRational> renumber(
      Value<BigRational> history, int position, Function<Integer, Integer> renamed) {
    List<Value<BigRational>> steps = new ArrayList<>();
    for (Value<BigRational> step : items(history)) {
      List<Value<BigRational>> parts = new ArrayList<>(items(step));
      int old = ((Value.Whole<BigRational>) parts.get(position)).number();
      parts.set(position, new Value.Whole<>(renamed.apply(old)));
      steps.add(new Value.Sequence<>(parts));
    }
    return new Value.Sequence<>(steps);
  }

  private static Value<BigRational> drop(Value<BigRational> sequence, int from, int to) {
    List<Value<BigRational>> rest = new ArrayList<>(items(sequence));
    rest.subList(from, to).clear();
    return new Value.Sequence<>(rest);
  }

  private static List<Value<BigRational>> items(Value<BigRational> sequence) {
    return Values.items(sequence).orElseThrow();
  }
}
