package exactrl.catalog;

import exactrl.InvalidInputException;
import exactrl.field.Doubles;
import exactrl.field.Field;
import exactrl.field.Real;
import exactrl.field.Vector;
import exactrl.imed.Choice;
import exactrl.imed.EmpiricalModel;
import exactrl.imed.Observation;
import exactrl.imed.Settings;
import exactrl.imed.ValueIteration;
import exactrl.imed.Variant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the arguments of the IMED-RL definitions, and shapes their results. */
public final class ImedValues {
  /** 2^−70 is below 1e-21. */
  private static final int INDEX_BITS = 70;

  /** Takes the observations of a history, one by one. */
  @FunctionalInterface
  public interface Observer<T> {
    void update(int state, int action, T reward, int next);
  }

  private ImedValues() {}

  public static <T> Settings<T> settings(Arguments<T> arguments) {
    Settings<T> defaults =
        Settings.of(arguments.field(), arguments.whole("states"), arguments.whole("actions"));
    return new Settings<>(
        defaults.field(),
        defaults.states(),
        defaults.actions(),
        arguments.has("maxIter") ? arguments.whole("maxIter") : defaults.maxIter(),
        arguments.has("epsilon") ? arguments.scalar("epsilon") : defaults.epsilon(),
        arguments.has("maxReward") ? arguments.scalar("maxReward") : defaults.maxReward(),
        arguments.has("variant") ? Variant.parse(arguments.word("variant")) : defaults.variant());
  }

  /** Passes on each observation of {@code history}; an error names the one that caused it. */
  public static <T> void replay(Arguments<T> arguments, Observer<T> observer) {
    List<Observation<T>> history = arguments.history("history");
    for (int i = 0; i < history.size(); i++) {
      Observation<T> seen = history.get(i);
      try {
        observer.update(seen.state(), seen.action(), seen.reward(), seen.next());
      } catch (InvalidInputException e) {
        throw e.within("history[" + i + "]");
      }
    }
  }

  /** The model after the history. */
  public static <T> EmpiricalModel<T> model(Arguments<T> arguments) {
    EmpiricalModel<T> model = new EmpiricalModel<>(settings(arguments));
    replay(arguments, model::update);
    return model;
  }

  /** The argument {@code phi}, or zeros. */
  public static <T> Vector<T> phi(Arguments<T> arguments) {
    return arguments.has("phi")
        ? arguments.vector("phi")
        : arguments.field().vector(arguments.whole("states"), state -> arguments.field().zero());
  }

  public static <T> Value<T> value(ValueIteration<T> iteration) {
    Map<String, Value<T>> members = new LinkedHashMap<>();
    members.put("phi", new Value.Numbers<>(iteration.phi()));
    members.put("sweeps", new Value.Whole<>(iteration.sweeps()));
    members.put("converged", new Value.Flag<>(iteration.converged()));
    return new Value.Struct<>(members);
  }

  public static <T> Value<T> value(Choice choice) {
    Map<String, Value<T>> members = new LinkedHashMap<>();
    members.put("actions", Value.wholes(choice.actions()));
    members.put("undecided", new Value.Flag<>(choice.undecided()));
    return new Value.Struct<>(members);
  }

  /** Each index as "inf", an enclosure where the field proves one, or else a number. */
  public static <T> Value<T> value(Field<T> field, List<Real<T>> indices) {
    return value(field, indices, INDEX_BITS);
  }

  /** The same, with enclosures at most 2^−bits wide. */
  public static <T> Value<T> value(Field<T> field, List<Real<T>> indices, int bits) {
    return new Value.Sequence<>(indices.stream().map(index -> index(field, index, bits)).toList());
  }

  private static <T> Value<T> index(Field<T> field, Real<T> index, int bits) {
    if (index.isInfinite()) {
      return new Value.Word<>("inf");
    }
    return index
        .enclose(bits)
        .<Value<T>>map(bounds -> new Value.Enclosure<>(bounds.lo(), bounds.hi()))
        .orElseGet(() -> approximately(field, index.approximate()));
  }

  private static <T> Value<T> approximately(Field<T> field, double index) {
    return new Value.Scalar<>(
        Double.isNaN(index)
            ? field.divide(field.zero(), field.zero())
            : field.of(Doubles.exactly(index)));
  }
}
