package exactrl.catalog;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Field;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Operations on whole {@link Value}s. */
public final class Values {
  private Values() {}

  /** The rationals that a value's doubles store. They must be finite. */
  public static Value<BigRational> exactly(Value<Double> value) {
    return convert(value, Doubles::exactly, Doubles::exactly, EXACT);
  }

  /** The same value with each number replaced, in reading order. */
  public static <A, B> Value<B> map(Value<A> value, Field<B> field, Function<A, B> numbers) {
    return convert(
        value,
        numbers,
        vector -> field.vector(vector.toList().stream().map(numbers).toList()),
        field);
  }

  /** Whether two exact values say the same: numbers are equal, and enclosures overlap. */
  public static boolean agree(Value<BigRational> a, Value<BigRational> b) {
    return match(a, b, (x, y) -> x.equals(y) || overlap(x, y));
  }

  /**
   * Whether two values have the same shape, with {@code leaves} true of each pair of their plain
   * parts. A vector is the same as a sequence of scalars.
   */
  public static <A, B> boolean match(
      Value<A> a, Value<B> b, BiPredicate<Value<A>, Value<B>> leaves) {
    if (a instanceof Value.Struct<A> first && b instanceof Value.Struct<B> second) {
      return first.members().keySet().equals(second.members().keySet())
          && first.members().entrySet().stream()
              .allMatch(
                  member ->
                      match(
                          member.getValue(),
                          second.members().getOrDefault(member.getKey(), b),
                          leaves));
    }
    Optional<List<Value<A>>> first = items(a);
    Optional<List<Value<B>>> second = items(b);
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() && second.isEmpty() && leaves.test(a, b);
    }
    return first.get().size() == second.get().size()
        && IntStream.range(0, first.get().size())
            .allMatch(i -> match(first.get().get(i), second.get().get(i), leaves));
  }

  /** Whether a test holds for every plain part of a value. */
  public static <T> boolean all(Value<T> value, Predicate<Value<T>> test) {
    return match(value, value, (leaf, same) -> test.test(leaf));
  }

  /** Whether some number in a value is known only by its bounds. */
  public static <T> boolean hasEnclosure(Value<T> value) {
    return !all(value, leaf -> !(leaf instanceof Value.Enclosure));
  }

  /** The parts of a sequence, a vector or a matrix; empty for any other value. */
  public static <T> Optional<List<Value<T>>> items(Value<T> value) {
    if (value instanceof Value.Numbers<T> numbers) {
      return Optional.of(
          numbers.vector().toList().stream().<Value<T>>map(Value.Scalar::new).toList());
    }
    if (value instanceof Value.Table<T> table) {
      return Optional.of(table.matrix().rows().stream().<Value<T>>map(Value.Numbers::new).toList());
    }
    return value instanceof Value.Sequence<T> sequence
        ? Optional.of(sequence.items())
        : Optional.empty();
  }

  /** An exact number, whole or enclosed, as its two bounds; empty for any other value. */
  public static Optional<Value.Enclosure<BigRational>> bounds(Value<BigRational> value) {
    if (value instanceof Value.Whole<BigRational> whole) {
      return bounds(new Value.Scalar<>(Rationals.of(whole.number())));
    }
    if (value instanceof Value.Scalar<BigRational> scalar) {
      return Optional.of(new Value.Enclosure<>(scalar.number(), scalar.number()));
    }
    return value instanceof Value.Enclosure<BigRational> enclosure
        ? Optional.of(enclosure)
        : Optional.empty();
  }

  /** The value whose numbers lie between those of two values of one shape. */
  public static Value<BigRational> between(Value<BigRational> lo, Value<BigRational> hi) {
    if (lo.equals(hi)) {
      return lo;
    } else if (lo instanceof Value.Struct<BigRational> first
        && hi instanceof Value.Struct<BigRational> second) {
      Map<String, Value<BigRational>> members = new LinkedHashMap<>(first.members());
      second.members().forEach((name, upper) -> members.merge(name, upper, Values::between));
      return new Value.Struct<>(members);
    } else if (items(lo).isEmpty()) {
      return new Value.Enclosure<>(bounds(lo).orElseThrow().lo(), bounds(hi).orElseThrow().hi());
    }
    List<Value<BigRational>> lower = items(lo).orElseThrow();
    List<Value<BigRational>> upper = items(hi).orElseThrow();
    return new Value.Sequence<>(
        IntStream.range(0, lower.size())
            .mapToObj(i -> between(lower.get(i), upper.get(i)))
            .toList());
  }

  /** What a value wraps: a number, a vector, a list or a map, whose parts may be values again. */
  public static Object content(Value<?> value) {
    if (value instanceof Value.Scalar<?> scalar) {
      return scalar.number();
    } else if (value instanceof Value.Numbers<?> numbers) {
      return numbers.vector();
    } else if (value instanceof Value.Flag<?> flag) {
      return flag.holds();
    } else if (value instanceof Value.Whole<?> whole) {
      return whole.number();
    } else if (value instanceof Value.Word<?> word) {
      return word.text();
    } else if (value instanceof Value.Enclosure<?> enclosure) {
      Map<String, Object> bounds = new LinkedHashMap<>();
      bounds.put("lo", enclosure.lo());
      bounds.put("hi", enclosure.hi());
      return bounds;
    } else if (value instanceof Value.Struct<?> struct) {
      return struct.members();
    }
    return items(value).orElseThrow();
  }

  private static boolean overlap(Value<BigRational> a, Value<BigRational> b) {
    return bounds(a)
        .flatMap(
            x ->
                bounds(b)
                    .map(
                        y ->
                            EXACT.lessOrEqual(x.lo(), y.hi()) && EXACT.lessOrEqual(y.lo(), x.hi())))
        .orElse(false);
  }

  /** A value of the same shape, with each lone number and each vector or matrix row replaced. */
  public static <A, B> Value<B> convert(
      Value<A> value,
      Function<A, B> scalars,
      Function<Vector<A>, Vector<B>> vectors,
      Field<B> field) {
    if (value instanceof Value.Scalar<A> scalar) {
      return new Value.Scalar<>(scalars.apply(scalar.number()));
    } else if (value instanceof Value.Numbers<A> numbers) {
      return new Value.Numbers<>(vectors.apply(numbers.vector()));
    } else if (value instanceof Value.Table<A> table) {
      return new Value.Table<>(
          field.matrix(
              table.matrix().rows().stream().map(vectors).toList(), table.matrix().columnCount()));
    } else if (value instanceof Value.Flag<A> flag) {
      return new Value.Flag<>(flag.holds());
    } else if (value instanceof Value.Whole<A> whole) {
      return new Value.Whole<>(whole.number());
    } else if (value instanceof Value.Word<A> word) {
      return new Value.Word<>(word.text());
    } else if (value instanceof Value.Enclosure<A> enclosure) {
      return new Value.Enclosure<>(scalars.apply(enclosure.lo()), scalars.apply(enclosure.hi()));
    } else if (value instanceof Value.Sequence<A> sequence) {
      return new Value.Sequence<>(
          sequence.items().stream().map(item -> convert(item, scalars, vectors, field)).toList());
    }
    Map<String, Value<B>> members = new LinkedHashMap<>();
    ((Value.Struct<A>) value)
        .members()
        .forEach((name, member) -> members.put(name, convert(member, scalars, vectors, field)));
    return new Value.Struct<>(members);
  }
}
