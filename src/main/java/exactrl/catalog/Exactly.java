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

/**
 * Exact computation for every job: on the rationals, and again on the exact reals if a root, an
 * exponential or a logarithm leaves them. Each method may throw {@link UndecidedException}.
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
    try {
      return value(field -> definition.apply(field, arguments));
    } catch (ArithmeticException e) {
      throw new InvalidInputException("", definition.name() + " has no value: " + e.getMessage());
    }
  }

  /** The same, or a word that starts with "undecided" and gives the reason. */
  public static Value<BigRational> valueOrUndecided(
      Definition definition, Arguments<BigRational> arguments) {
    try {
      return value(definition, arguments);
    } catch (UndecidedException e) {
      return new Value.Word<>(e.getMessage());
    }
  }

  /** The text of such a word; empty for any other value. */
  public static Optional<String> whyUndecided(Value<BigRational> value) {
    return value instanceof Value.Word<BigRational> word
            && word.text().startsWith(UndecidedException.PREFIX)
        ? Optional.of(word.text())
        : Optional.empty();
  }

  /** A value in the field that {@link #run} passed, as {@link #value} would give it. */
  @SuppressWarnings("unchecked")
  public static Value<BigRational> shown(Field<?> field, Value<?> value) {
    return field.equals(EXACT) ? (Value<BigRational>) value : enclosed((Value<ExactReal>) value);
  }

  /** A fraction, or else an enclosure. */
  public static Value<BigRational> shown(ExactReal number) {
    Real.Bounds<BigRational> bounds = number.bounds();
    return bounds.lo().equals(bounds.hi())
        ? new Value.Scalar<>(bounds.lo())
        : new Value.Enclosure<>(bounds.lo(), bounds.hi());
  }

  private static Value<BigRational> enclosed(Value<ExactReal> value) {
    if (value instanceof Value.Scalar<ExactReal> scalar) {
      return shown(scalar.number());
    } else if (value instanceof Value.Struct<ExactReal> struct) {
      Map<String, Value<BigRational>> members = new LinkedHashMap<>();
      struct.members().forEach((name, member) -> members.put(name, enclosed(member)));
      return new Value.Struct<>(members);
    }
    List<Value<BigRational>> items =
        Values.items(value).orElse(List.of()).stream().map(Exactly::enclosed).toList();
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
