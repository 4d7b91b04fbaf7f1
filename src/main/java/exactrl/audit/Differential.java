package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.InvalidInputException;
import exactrl.OutOfTimeException;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Exactly;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Field;
import exactrl.field.Flip;
import exactrl.field.Shadow;
import exactrl.field.UndecidedException;
import exactrl.field.Vector;
import exactrl.numeral.Digits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs one function exactly and in doubles, and says where the two part. */
public final class Differential {
  /** Below this error a flipped comparison did no harm, and is not looked for in a definition. */
  private static final double HARMLESS_ULPS = 1024;

  private static final String INPUTS = "inputs";

  /** A user's own function. A lambda cannot be generic, so pass a reference to a generic method. */
  @FunctionalInterface
  public interface ScalarFunction {
    <T> T apply(Field<T> field, Vector<T> inputs);
  }

  /** As {@link ScalarFunction}, for a vector. */
  @FunctionalInterface
  public interface VectorFunction {
    <T> Vector<T> apply(Field<T> field, Vector<T> inputs);
  }

  /** As {@link ScalarFunction}, for a truth value. */
  @FunctionalInterface
  public interface Condition {
    <T> boolean test(Field<T> field, Vector<T> inputs);
  }

  private Differential() {}

  /**
   * Compares a definition. A flipped comparison is looked for if it changed the result, for as long
   * as a few seconds of work allow.
   */
  public static Comparison of(Definition definition, Arguments<BigRational> arguments) {
    return compare(definition, arguments, Exactly.valueOrUndecided(definition, arguments), false);
  }

  /** The same, with enclosures that give these digits wherever fractions would be slow. */
  public static Comparison of(
      Definition definition, Arguments<BigRational> arguments, Digits digits) {
    int bits = Math.max(digits.bits(), RoundingError.BITS);
    return compare(
        definition, arguments, Exactly.enclosedOrUndecided(definition, arguments, bits), false);
  }

  /** Only the result in doubles, for when there is no time for the exact one. */
  public static Comparison outOfTime(Definition definition, Arguments<BigRational> arguments) {
    Value<BigRational> undecided = new Value.Word<>(UndecidedException.PREFIX + Deadline.REASON);
    return compare(definition, arguments, undecided, false);
  }

  /**
   * Whether doubles decide any comparison otherwise than exact arithmetic does, on these arguments
   * or on them as doubles hold them, however little harm it does.
   */
  public static boolean flipsAnywhere(Definition definition, Arguments<BigRational> arguments) {
    return Stream.concat(Stream.of(arguments), Profile.ANY.inDoubles().rounded(arguments).stream())
        .distinct()
        .anyMatch(given -> flips(definition, given));
  }

  private static boolean flips(Definition definition, Arguments<BigRational> arguments) {
    try {
      return FlipSearch.firstWithinBudget(
              shadow -> definition.apply(Arguments.in(shadow, arguments)))
          .isPresent();
    } catch (ArithmeticException | InvalidInputException noValue) {
      return false;
    }
  }

  /** Compares a user's function. Any flipped comparison is reported, even a harmless one. */
  public static Comparison ofScalar(ScalarFunction function, Vector<BigRational> inputs) {
    return own(
        Type.SCALAR,
        inputs,
        new Definition.Body() {
          @Override
          public <T> Value<T> apply(Arguments<T> arguments) {
            return new Value.Scalar<>(function.apply(arguments.field(), arguments.vector(INPUTS)));
          }
        });
  }

  /** As {@link #ofScalar}. */
  public static Comparison ofVector(VectorFunction function, Vector<BigRational> inputs) {
    return own(
        Type.VECTOR,
        inputs,
        new Definition.Body() {
          @Override
          public <T> Value<T> apply(Arguments<T> arguments) {
            return new Value.Numbers<>(function.apply(arguments.field(), arguments.vector(INPUTS)));
          }
        });
  }

  /** As {@link #ofScalar}. */
  public static Comparison ofCondition(Condition condition, Vector<BigRational> inputs) {
    return own(
        Type.FLAG,
        inputs,
        new Definition.Body() {
          @Override
          public <T> Value<T> apply(Arguments<T> arguments) {
            return new Value.Flag<>(condition.test(arguments.field(), arguments.vector(INPUTS)));
          }
        });
  }

  private static Comparison own(Type result, Vector<BigRational> inputs, Definition.Body body) {
    Definition function = Definition.of("function", result, body);
    Arguments<BigRational> arguments =
        Arguments.of(EXACT, Map.of(INPUTS, new Value.Numbers<>(inputs)));
    return compare(function, arguments, Exactly.valueOrUndecided(function, arguments), true);
  }

  private static Comparison compare(
      Definition definition,
      Arguments<BigRational> arguments,
      Value<BigRational> exact,
      boolean everyFlip) {
    Arguments<Double> rounded = Arguments.in(DOUBLE, arguments);
    Value<Double> approximate;
    try {
      approximate = definition.apply(rounded);
    } catch (InvalidInputException e) {
      return new Comparison(
          exact,
          new Value.Word<>("refused: " + e.getMessage()),
          Optional.empty(),
          true,
          Optional.empty());
    }
    if (Exactly.whyUndecided(exact).isPresent()) {
      return new Comparison(exact, approximate, Optional.empty(), true, Optional.empty());
    }
    ResultPairs pairs = new ResultPairs(exact, approximate);
    Optional<RoundingError> error =
        pairs.sameDecisions && !pairs.exact.isEmpty()
            ? Optional.of(
                pairs.error(onRoundedInputs(definition, arguments, rounded, approximate, pairs)))
            : Optional.empty();
    boolean suspect =
        !pairs.sameDecisions || error.filter(found -> found.ulps() > HARMLESS_ULPS).isPresent();
    Function<Field<Shadow>, Value<Shadow>> shadowed = shadow -> definition.apply(shadow, arguments);
    Optional<Flip> flip = Optional.empty();
    if (everyFlip) {
      flip = FlipSearch.first(shadowed);
    } else if (suspect) {
      // Many steps explain many ULPs, and the shadow field would not get far through them.
      flip =
          pairs.sameDecisions && definition.steps(arguments) > HARMLESS_ULPS
              ? FlipSearch.firstAtOnce(shadowed)
              : FlipSearch.firstWithinBudget(shadowed);
    }
    return new Comparison(exact, approximate, error, pairs.sameDecisions, flip);
  }

  private static Optional<List<BigRational>> onRoundedInputs(
      Definition definition,
      Arguments<BigRational> arguments,
      Arguments<Double> rounded,
      Value<Double> approximate,
      ResultPairs actual) {
    try {
      Arguments<BigRational> stored = rounded.map(EXACT, Values::exactly);
      if (stored.equals(arguments)) {
        // A second enclosure of the same number would differ, and pass for the inputs' error.
        return Optional.of(actual.exact);
      }
      Value<BigRational> result =
          definition
              .body()
              .enclose(stored, RoundingError.BITS)
              .orElseGet(
                  () -> Exactly.value(field -> definition.apply(Arguments.in(field, stored))));
      ResultPairs ideal = new ResultPairs(result, approximate);
      return ideal.sameDecisions && ideal.exact.size() == actual.exact.size()
          ? Optional.of(ideal.exact)
          : Optional.empty();
    } catch (ArithmeticException
        | InvalidInputException
        | UndecidedException
        | OutOfTimeException e) {
      // An input overflowed, a divisor rounded to 0, or the longer numbers pass a limit or the
      // time.
      return Optional.empty();
    }
  }
}
