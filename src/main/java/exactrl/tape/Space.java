package exactrl.tape;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.CaseNumbers;
import exactrl.cases.Inequality;
import exactrl.cases.Inputs;
import exactrl.cases.LinearRegion;
import exactrl.cases.Range;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The reals of a definition's arguments at fixed sizes, and the linear part of what is required of
 * them. It holds the domain, and may hold more.
 *
 * @param like arguments that give the sizes, and all that is not a real
 * @param equations each holds with = in place of ≤
 * @param inequalities those on several reals; the ranges have the others
 */
public record Space(
    Arguments<BigRational> like,
    Inputs inputs,
    List<Range> ranges,
    List<Inequality> equations,
    List<Inequality> inequalities) {

  /** Empty if no arguments of these sizes meet the requirements. */
  public static Optional<Space> of(
      List<Definition.Body> requirements, Arguments<BigRational> like, Inputs inputs) {
    LinearRegion region = LinearRegion.of(requirements, like);
    Set<Inequality> all = region.inequalities();
    List<Inequality> equations = new ArrayList<>();
    List<Inequality> inequalities = new ArrayList<>();
    for (Inequality each : all) {
      Inequality reverse = reversed(each);
      if (!each.strict() && !each.coefficients().isEmpty() && all.contains(reverse)) {
        if (!equations.contains(reverse)) {
          equations.add(each);
        }
      } else if (each.coefficients().size() > 1) {
        inequalities.add(each);
      }
    }
    return region.box().map(ranges -> new Space(like, inputs, ranges, equations, inequalities));
  }

  public int size() {
    return ranges.size();
  }

  public <T> Arguments<T> arguments(Field<T> field, List<T> reals) {
    return CaseNumbers.withReals(like, field, reals);
  }

  /** Holds the values of one real. */
  public Interval reals(int position) {
    Range range = ranges.get(position);
    return new Interval(
        range.lower().map(end -> Interval.of(end.value()).lo()).orElse(Double.NEGATIVE_INFINITY),
        range.upper().map(end -> Interval.of(end.value()).hi()).orElse(Double.POSITIVE_INFINITY));
  }

  /** The finite doubles that one real can be, or be rounded to. With none, lo is above hi. */
  public Interval doubles(int position) {
    Range range = ranges.get(position);
    double lo =
        finite(range.lower().map(end -> Doubles.nearest(end.value())).orElse(-Double.MAX_VALUE));
    double hi =
        finite(range.upper().map(end -> Doubles.nearest(end.value())).orElse(Double.MAX_VALUE));
    if (inputs == Inputs.REAL) {
      return new Interval(lo, hi);
    }
    double first = holds(position, lo) ? lo : Math.nextUp(lo);
    double last = holds(position, hi) ? hi : Math.nextDown(hi);
    return first <= last ? new Interval(first, last) : Interval.EMPTY;
  }

  /** The {@link #doubles} of every real. */
  public Interval[] box() {
    return IntStream.range(0, size()).mapToObj(this::doubles).toArray(Interval[]::new);
  }

  /** The reals that may be too large for a double. */
  public List<Integer> overflowing() {
    return IntStream.range(0, size())
        .filter(j -> inputs == Inputs.REAL && !reals(j).isFinite())
        .boxed()
        .toList();
  }

  /** Whether it is more than a box. */
  public boolean isConstrained() {
    return !equations.isEmpty() || !inequalities.isEmpty();
  }

  /** Whether a finite double is itself in one real's range. */
  public boolean holds(int position, double value) {
    return ranges.get(position).contains(Doubles.exactly(value));
  }

  /** The reals as a user writes them, such as x or P[0][1]. */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    like.asMap().forEach((name, value) -> addNames(name, value, names));
    return names;
  }

  private static void addNames(String place, Value<BigRational> value, List<String> names) {
    if (value instanceof Value.Struct<BigRational> struct) {
      struct.members().forEach((name, member) -> addNames(place + "." + name, member, names));
    } else if (value instanceof Value.Scalar) {
      names.add(place);
    }
    List<Value<BigRational>> items = Values.items(value).orElse(List.of());
    for (int i = 0; i < items.size(); i++) {
      addNames(place + "[" + i + "]", items.get(i), names);
    }
  }

  private static double finite(double value) {
    return Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, value));
  }

  private static Inequality reversed(Inequality inequality) {
    SortedMap<Integer, BigRational> negated = new TreeMap<>(inequality.coefficients());
    negated.replaceAll((position, coefficient) -> EXACT.negate(coefficient));
    return new Inequality(negated, EXACT.negate(inequality.constant()), false);
  }
}
