package exactrl.claim.language;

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

/** The functions that claims have beside the catalogue's, in the same form. */
final class Helpers {
  /** A helper with this parameter is given the size of S without the claim's passing it. */
  static final Parameter STATES = Parameter.optional("|S|", Type.COUNT);

  private static final Parameter A = required("a", Type.SCALAR);
  private static final Parameter B = required("b", Type.SCALAR);
  private static final Parameter V = required("v", Type.VECTOR);
  private static final Parameter S = required("s", Type.JOINT_STATE);
  private static final Parameter X = required("x", Type.STATE);
  private static final Parameter HISTORY = required("history", Type.HISTORY);
  private static final Parameter LIST = required("list", Type.COMPOUND);
  private static final Value.Word<?> INFINITY = new Value.Word<>("inf");

  static final List<Definition> ALL =
      List.of(
          Definition.of("min", Type.SCALAR, Helpers::min, A, B),
          Definition.of("max", Type.SCALAR, Helpers::max, A, B),
          Definition.of("abs", Type.SCALAR, Helpers::abs, A),
          Definition.of("distinct", Type.FLAG, Helpers::distinct, V),
          Definition.of("supNorm", Type.SCALAR, Helpers::supNorm, V),
          Definition.of("stochastic", Type.FLAG, Helpers::stochastic, required("P", Type.MATRIX)),
          Definition.of("count", Type.COUNT, Helpers::count, S, X),
          Definition.of("configuration", Type.VECTOR, Helpers::configuration, S, STATES),
          Definition.of(
              "budget",
              Type.COUNT,
              Helpers::budget,
              required("alpha", Type.SCALAR),
              required("N", Type.COUNT)),
          Definition.of(
              "indexPolicy",
              Type.POLICY,
              Helpers::indexPolicy,
              required("priority", Type.VECTOR),
              required("budget", Type.COUNT)),
          Definition.of(
              "pulls", Type.COUNT, Helpers::pulls, HISTORY, X, required("action", Type.COUNT)),
          Definition.of("rewardsBetween", Type.FLAG, Helpers::rewardsBetween, HISTORY, A, B),
          Definition.of("reversed", Type.HISTORY, Helpers::reversed, HISTORY),
          Definition.of("size", Type.COUNT, Helpers::size, LIST),
          Definition.of(
              "contains", Type.FLAG, Helpers::contains, LIST, required("item", Type.COMPOUND)),
          Definition.of(
              "notAbove",
              Type.FLAG,
              Helpers::notAbove,
              required("a", Type.COMPOUND),
              required("b", Type.COMPOUND)));

  private Helpers() {}

  private static <T> Value<T> min(Arguments<T> a) {
    return new Value.Scalar<>(a.field().min(a.scalar("a"), a.scalar("b")));
  }

  private static <T> Value<T> max(Arguments<T> a) {
    return new Value.Scalar<>(a.field().max(a.scalar("a"), a.scalar("b")));
  }

  private static <T> Value<T> abs(Arguments<T> a) {
    return new Value.Scalar<>(a.field().abs(a.scalar("a")));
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
            Conversions.items(a.get("history")).stream()
                .filter(step -> Conversions.items(step).subList(0, 2).equals(pair))
                .count());
  }

  private static <T> Value<T> rewardsBetween(Arguments<T> a) {
    Field<T> field = a.field();
    Conversions<T> conversions = new Conversions<>(field);
    return new Value.Flag<>(
        Conversions.items(a.get("history")).stream()
            .map(step -> conversions.number(Conversions.items(step).get(2)))
            .allMatch(
                reward ->
                    field.lessOrEqual(a.scalar("a"), reward)
                        && field.lessOrEqual(reward, a.scalar("b"))));
  }

  private static <T> Value<T> reversed(Arguments<T> a) {
    List<Value<T>> steps = new ArrayList<>(Conversions.items(a.get("history")));
    Collections.reverse(steps);
    return new Value.Sequence<>(steps);
  }

  private static <T> Value<T> size(Arguments<T> a) {
    return new Value.Whole<>(Conversions.items(a.get("list")).size());
  }

  private static <T> Value<T> contains(Arguments<T> a) {
    Conversions<T> conversions = new Conversions<>(a.field());
    return new Value.Flag<>(
        Conversions.items(a.get("list")).stream()
            .anyMatch(item -> conversions.equal(item, a.get("item"))));
  }

  /** False only if a > b is certain, for numbers, enclosures and infinity. */
  private static <T> Value<T> notAbove(Arguments<T> a) {
    Value<T> left = a.get("a");
    Value<T> right = a.get("b");
    if (left.equals(INFINITY) || right.equals(INFINITY)) {
      return new Value.Flag<>(right.equals(INFINITY));
    }
    Conversions<T> conversions = new Conversions<>(a.field());
    T lo = left instanceof Value.Enclosure<T> bounds ? bounds.lo() : conversions.number(left);
    T hi = right instanceof Value.Enclosure<T> bounds ? bounds.hi() : conversions.number(right);
    return new Value.Flag<>(a.field().lessOrEqual(lo, hi));
  }
}
