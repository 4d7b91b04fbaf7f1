package exactrl.catalog;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.ExactReal;
import exactrl.field.Field;
import exactrl.field.IrrationalException;
import exactrl.field.Real;
import exactrl.field.RealField;
import exactrl.field.UndecidedException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Exact computation for every job: on the rationals, and again on the exact reals if a root, an
 * exponential or a logarithm leaves them, or if fractions keep doubling their length. Each method
 * may throw {@link UndecidedException}.
 */
public final class Exactly {

  private Exactly() {}

  /** The outcome of a computation that works in any field. */
  public static <R> R run(Function<Field<?>, R> computation) {
    try {
      return computation.apply(EXACT);
    } catch (IrrationalException e) {
      return computation.apply(new RealField());
    }
  }

  /** The value that a computation gives, with an enclosure for each number not found rational. */
  public static Value<BigRational> value(Function<Field<?>, Value<?>> computation) {
    return run(field -> shown(field, computation.apply(field)));
  }

  /**
   * A definition's exact result.
   *
   * @throws InvalidInputException if the arguments are outside its domain, or give it no value
   */
  public static Value<BigRational> value(Definition definition, Arguments<BigRational> arguments) {
    return value(definition, arguments, ExactReal::bounds);
  }

  /** The same, or a word that starts with "undecided" and gives the reason. */
  public static Value<BigRational> valueOrUndecided(
      Definition definition, Arguments<BigRational> arguments) {
    return orUndecided(() -> value(definition, arguments));
  }

  /** The same, where any number may be an enclosure of radius at most 2^−bits·max(1, |x|). */
  public static Value<BigRational> enclosedOrUndecided(
      Definition definition, Arguments<BigRational> arguments, int bits) {
    return orUndecided(
        () ->
            Optional.of(arguments)
                .filter(definition.domain()::contains)
                .flatMap(inside -> definition.body().enclose(inside, bits))
                .orElseGet(() -> value(definition, arguments, number -> number.bounds(bits))));
  }

  /** The text of such a word; empty for any other value. */
  public static Optional<String> whyUndecided(Value<BigRational> value) {
    return value instanceof Value.Word<BigRational> word
            && word.text().startsWith(UndecidedException.PREFIX)
        ? Optional.of(word.text())
        : Optional.empty();
  }

  /** A value in the field that {@link #run} passed, as {@link #value} would give it. */
  public static Value<BigRational> shown(Field<?> field, Value<?> value) {
    return shown(field, value, ExactReal::bounds);
  }

  /** A fraction, or else an enclosure. */
  public static Value<BigRational> shown(ExactReal number) {
    return shown(number.bounds());
  }

  private static Value<BigRational> value(
      Definition definition,
      Arguments<BigRational> arguments,
      Function<ExactReal, Real.Bounds<BigRational>> bounder) {
    try {
      return run(field -> shown(field, definition.apply(field, arguments), bounder));
    } catch (ArithmeticException e) {
      throw new InvalidInputException("", definition.name() + " has no value: " + e.getMessage());
    }
  }

  private static Value<BigRational> orUndecided(Supplier<Value<BigRational>> value) {
    try {
      return value.get();
    } catch (UndecidedException e) {
      return new Value.Word<>(e.getMessage());
    }
  }

  @SuppressWarnings("unchecked")
  private static Value<BigRational> shown(
      Field<?> field, Value<?> value, Function<ExactReal, Real.Bounds<BigRational>> bounder) {
    return field.equals(EXACT)
        ? (Value<BigRational>) value
        : enclosed((Value<ExactReal>) value, bounder);
  }

  private static Value<BigRational> shown(Real.Bounds<BigRational> bounds) {
    return bounds.lo().equals(bounds.hi())
        ? new Value.Scalar<>(bounds.lo())
        : new Value.Enclosure<>(bounds.lo(), bounds.hi());
  }

  private static Value<BigRational> enclosed(
      Value<ExactReal> value, Function<ExactReal, Real.Bounds<BigRational>> bounder) {
    if (value instanceof Value.Scalar<ExactReal> scalar) {
      return shown(bounder.apply(scalar.number()));
    } else if (value instanceof Value.Struct<ExactReal> struct) {
      Map<String, Value<BigRational>> members = new LinkedHashMap<>();
      struct.members().forEach((name, member) -> members.put(name, enclosed(member, bounder)));
      return new Value.Struct<>(members);
    }
    List<Value<BigRational>> items =
        Values.items(value).orElse(List.of()).stream()
            .map(item -> enclosed(item, bounder))
            .toList();
    boolean staysWhole =
        !(value instanceof Value.Sequence)
            && items.stream()
                .allMatch(item -> item instanceof Value.Scalar || item instanceof Value.Numbers);
    return staysWhole
        ? Values.convert(
            value,
            ExactReal::rational,
            v -> EXACT.vector(v.size(), i -> v.get(i).rational()),
            EXACT)
        : new Value.Sequence<>(items);
  }
}
