package exactrl.expression;

import static exactrl.catalog.Parameter.required;

import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.field.Field;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Distributions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The functions that the language has beside the catalogue's, in the same form. */
final class Functions {
  /** A function with this parameter is given the size of S, though no call passes it. */
  static final Parameter STATES = Parameter.optional("|S|", Type.COUNT);

  private static final Parameter A = required("a", Type.SCALAR);
  private static final Parameter B = required("b", Type.SCALAR);
  private static final Parameter V = required("v", Type.VECTOR);
  private static final Parameter S = required("s", Type.JOINT_STATE);
  private static final Parameter X = required("x", Type.STATE);
  private static final Parameter HISTORY = required("history", Type.HISTORY);
  private static final Parameter LIST = required("list", Type.COMPOUND);
  private static final Value.Word<?> INFINITY = new Value.Word<>("inf");

  /** Each is the method of {@link Field} that has its name. */
  static final List<Definition> OF_THE_FIELD =
      List.of(
          Definition.of("min", Type.SCALAR, Functions::min, A, B),
          Definition.of("max", Type.SCALAR, Functions::max, A, B),
          Definition.of("abs", Type.SCALAR, Functions::abs, A),
          Definition.of("sqrt", Type.SCALAR, Functions::sqrt, A),
          Definition.of("exp", Type.SCALAR, Functions::exp, A),
          Definition.of("ln", Type.SCALAR, Functions::ln, A));

  private static final List<Definition> OTHERS =
      List.of(
          Definition.of("distinct", Type.FLAG, Functions::distinct, V),
          Definition.of("supNorm", Type.SCALAR, Functions::supNorm, V),
          Definition.of("stochastic", Type.FLAG, Functions::stochastic, required("P", Type.MATRIX)),
          Definition.of("count", Type.COUNT, Functions::count, S, X),
          Definition.of("configuration", Type.VECTOR, Functions::configuration, S, STATES),
          Definition.of(
              "budget",
              Type.COUNT,
              Functions::budget,
              required("alpha", Type.SCALAR),
              required("N", Type.COUNT)),
          Definition.of(
              "indexPolicy",
              Type.POLICY,
              Functions::indexPolicy,
              required("priority", Type.VECTOR),
              required("budget", Type.COUNT)),
          Definition.of(
              "pulls", Type.COUNT, Functions::pulls, HISTORY, X, required("action", Type.COUNT)),
          Definition.of("rewardsBetween", Type.FLAG, Functions::rewardsBetween, HISTORY, A, B),
          Definition.of("reversed", Type.HISTORY, Functions::reversed, HISTORY),
          Definition.of("size", Type.COUNT, Functions::size, LIST),
          Definition.of(
              "contains", Type.FLAG, Functions::contains, LIST, required("item", Type.COMPOUND)),
          Definition.of(
              "notAbove",
              Type.FLAG,
              Functions::notAbove,
              required("a", Type.COMPOUND),
              required("b", Type.COMPOUND)));

  static final List<Definition> ALL =
      Stream.concat(OF_THE_FIELD.stream(), OTHERS.stream()).toList();

  private Functions() {}

  private static <T> Value<T> min(Arguments<T> a) {
    return new Value.Scalar<>(a.field().min(a.scalar("a"), a.scalar("b")));
  }

  private static <T> Value<T> max(Arguments<T> a) {
    return new Value.Scalar<>(a.field().max(a.scalar("a"), a.scalar("b")));
  }

  private static <T> Value<T> abs(Arguments<T> a) {
    return new Value.Scalar<>(a.field().abs(a.scalar("a")));
  }

  private static <T> Value<T> sqrt(Arguments<T> a) {
    return new Value.Scalar<>(a.field().sqrt(a.scalar("a")));
  }

  private static <T> Value<T> exp(Arguments<T> a) {
    return new Value.Scalar<>(a.field().exp(a.scalar("a")));
  }

  private static <T> Value<T> ln(Arguments<T> a) {
    return new Value.Scalar<>(a.field().ln(a.scalar("a")));
  }

  private static <T> Value<T> distinct(Arguments<T> a) {
    Vector<T> v = a.vector("v");
    for (int x = 1; x < v.size(); x++) {
      T entry = v.get(x);
      for (int y = 0; y < x; y++) {
        if (a.field().equal(v.get(y), entry)) {
          return new Value.Flag<>(false);
        }
      }
    }
    return new Value.Flag<>(true);
  }

  private static <T> Value<T> supNorm(Arguments<T> a) {
    Vector<T> v = a.vector("v");
    return new Value.Scalar<>(v.size() == 0 ? a.field().zero() : v.abs().largest());
  }

  private static <T> Value<T> stochastic(Arguments<T> a) {
    return new Value.Flag<>(a.matrix("P").rows().stream().allMatch(Distributions::isDist));
  }

  private static <T> Value<T> count(Arguments<T> a) {
    return new Value.Whole<>(Collections.frequency(a.jointState("s"), a.whole("x")));
  }

  private static <T> Value<T> configuration(Arguments<T> a) {
    List<Integer> s = a.jointState("s");
    Field<T> field = a.field();
    return new Value.Numbers<>(
        field.vector(
            a.whole(STATES.name()),
            x -> field.of(Rationals.of(Collections.frequency(s, x), Math.max(1, s.size())))));
  }

  /** ⌊αN⌋, kept within 0..N. A field has no floor, so it is found by comparing. */
  private static <T> Value<T> budget(Arguments<T> a) {
    Field<T> field = a.field();
    int arms = a.whole("N");
    T share = field.multiply(a.scalar("alpha"), field.of(arms));
    int budget = 0;
    while (budget < arms && field.lessOrEqual(field.of(budget + 1L), share)) {
      budget++;
    }
    return new Value.Whole<>(budget);
  }

  private static <T> Value<T> indexPolicy(Arguments<T> a) {
    Map<String, Value<T>> members = new LinkedHashMap<>(a.asMap());
    return new Value.Struct<>(members);
  }

  private static <T> Value<T> pulls(Arguments<T> a) {
    List<Value<T>> pair = List.of(a.get("x"), a.get("action"));
    return new Value.Whole<>(
        (int)
            Compounds.items(a.get("history")).stream()
                .filter(step -> Compounds.items(step).subList(0, 2).equals(pair))
                .count());
  }

  private static <T> Value<T> rewardsBetween(Arguments<T> a) {
    Field<T> field = a.field();
    Compounds<T> conversions = new Compounds<>(field);
    return new Value.Flag<>(
        Compounds.items(a.get("history")).stream()
            .map(step -> conversions.number(Compounds.items(step).get(2)))
            .allMatch(
                reward ->
                    field.lessOrEqual(a.scalar("a"), reward)
                        && field.lessOrEqual(reward, a.scalar("b"))));
  }

  private static <T> Value<T> reversed(Arguments<T> a) {
    List<Value<T>> steps = new ArrayList<>(Compounds.items(a.get("history")));
    Collections.reverse(steps);
    return new Value.Sequence<>(steps);
  }

  private static <T> Value<T> size(Arguments<T> a) {
    return new Value.Whole<>(Compounds.items(a.get("list")).size());
  }

  private static <T> Value<T> contains(Arguments<T> a) {
    Compounds<T> conversions = new Compounds<>(a.field());
    return new Value.Flag<>(
        Compounds.items(a.get("list")).stream()
            .anyMatch(item -> conversions.equal(item, a.get("item"))));
  }

  /** False only if a > b is certain, for numbers, enclosures and infinity. */
  private static <T> Value<T> notAbove(Arguments<T> a) {
    Value<T> left = a.get("a");
    Value<T> right = a.get("b");
    if (left.equals(INFINITY) || right.equals(INFINITY)) {
      return new Value.Flag<>(right.equals(INFINITY));
    }
    Compounds<T> conversions = new Compounds<>(a.field());
    T lo = left instanceof Value.Enclosure<T> bounds ? bounds.lo() : conversions.number(left);
    T hi = right instanceof Value.Enclosure<T> bounds ? bounds.hi() : conversions.number(right);
    return new Value.Flag<>(a.field().lessOrEqual(lo, hi));
  }
}
