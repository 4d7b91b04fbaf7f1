package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.imed.Observation;
import exactrl.meanfield.Policy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The named arguments of one call, all in one field. */
public final class Arguments<T> {
  private static final List<String> OBSERVATION = List.of("state", "action", "reward", "next");

  private final Field<T> field;
  private final List<String> names;
  private final List<Value<T>> values;

  private Arguments(Field<T> field, List<String> names, List<Value<T>> values) {
    this.field = field;
    this.names = List.copyOf(names);
    this.values = List.copyOf(values);
  }

  public static <T> Arguments<T> of(Field<T> field, Map<String, Value<T>> named) {
    return new Arguments<>(field, List.copyOf(named.keySet()), List.copyOf(named.values()));
  }

  /** Pairs names with values by position. Immutable lists are not copied, so this is cheap. */
  public static <T> Arguments<T> of(Field<T> field, List<String> names, List<Value<T>> values) {
    if (names.size() != values.size()) {
      throw new IllegalArgumentException(names.size() + " names for " + values.size() + " values");
    }
    return new Arguments<>(field, names, values);
  }

  /** The nearest arguments in another field. */
  public static <T> Arguments<T> in(Field<T> field, Arguments<BigRational> exact) {
    return exact.map(field, value -> Value.in(field, value));
  }

  public <U> Arguments<U> map(Field<U> other, Function<Value<T>, Value<U>> conversion) {
    return new Arguments<>(other, names, values.stream().map(conversion).toList());
  }

  /** These arguments with one replaced or added. */
  public Arguments<T> with(String name, Value<T> value) {
    Map<String, Value<T>> named = new LinkedHashMap<>(asMap());
    named.put(name, value);
    return of(field, named);
  }

  public Field<T> field() {
    return field;
  }

  public Map<String, Value<T>> asMap() {
    Map<String, Value<T>> named = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      named.put(names.get(i), values.get(i));
    }
    return Collections.unmodifiableMap(named);
  }

  /** The values of these names. */
  public List<Value<T>> inOrder(List<String> wanted) {
    boolean same = names.size() == wanted.size();
    for (int i = 0; same && i < wanted.size(); i++) {
      same = names.get(i).equals(wanted.get(i));
    }
    return same ? values : wanted.stream().map(this::get).toList();
  }

  public boolean has(String name) {
    return names.contains(name);
  }

  public Value<T> get(String name) {
    int position = names.indexOf(name);
    if (position < 0) {
      throw new InvalidInputException(name, "is missing");
    }
    return values.get(position);
  }

  public T scalar(String name) {
    if (get(name) instanceof Value.Scalar<T> scalar) {
      return scalar.number();
    }
    throw mistyped(name, "a number");
  }

  public Vector<T> vector(String name) {
    if (get(name) instanceof Value.Numbers<T> numbers) {
      return numbers.vector();
    }
    throw mistyped(name, "a vector");
  }

  public Matrix<T> matrix(String name) {
    if (get(name) instanceof Value.Table<T> table) {
      return table.matrix();
    }
    throw mistyped(name, "a matrix");
  }

  public boolean flag(String name) {
    if (get(name) instanceof Value.Flag<T> flag) {
      return flag.holds();
    }
    throw mistyped(name, "true or false");
  }

  public String word(String name) {
    if (get(name) instanceof Value.Word<T> word) {
      return word.text();
    }
    throw mistyped(name, "a word");
  }

  public int whole(String name) {
    return whole(name, get(name));
  }

  public List<Integer> jointState(String name) {
    Optional<List<Value<T>>> items = Values.items(get(name));
    return items.orElseThrow(() -> mistyped(name, "a list of states")).stream()
        .map(item -> whole(name, item))
        .toList();
  }

  /** An IMED-RL history; an error names the observation that caused it. */
  public List<Observation<T>> history(String name) {
    List<Value<T>> items = Values.items(get(name)).orElseThrow(() -> mistyped(name, "a list"));
    List<Observation<T>> history = new ArrayList<>(items.size());
    for (Value<T> item : items) {
      try {
        List<Value<T>> parts =
            Values.items(item)
                .filter(all -> all.size() == OBSERVATION.size())
                .orElseThrow(() -> mistyped("", OBSERVATION.toString()));
        Arguments<T> seen = of(field, OBSERVATION, parts);
        history.add(
            new Observation<>(
                seen.whole("state"),
                seen.whole("action"),
                seen.scalar("reward"),
                seen.whole("next")));
      } catch (InvalidInputException e) {
        throw e.within(name + "[" + history.size() + "]");
      }
    }
    return history;
  }

  public Policy<T> policy(String name) {
    if (get(name) instanceof Value.Struct<T> struct) {
      Arguments<T> index = of(field, struct.members());
      return new Policy.Index<>(index.vector("priority"), index.whole("budget"));
    }
    return new Policy.Table<>(matrix(name));
  }

  private int whole(String name, Value<T> value) {
    if (value instanceof Value.Whole<T> whole) {
      return whole.number();
    }
    throw mistyped(name, "an integer");
  }

  private static InvalidInputException mistyped(String name, String expected) {
    return new InvalidInputException(name, "expected " + expected);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arguments<?> arguments && asMap().equals(arguments.asMap());
  }

  @Override
  public int hashCode() {
    return asMap().hashCode();
  }

  @Override
  public String toString() {
    return asMap().toString();
  }
}
