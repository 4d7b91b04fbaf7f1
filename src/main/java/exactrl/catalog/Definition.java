package exactrl.catalog;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Field;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A function that works in every field, with all that the jobs know about it. No job looks at its
 * name. Start from {@link #of}; the rest is optional.
 *
 * @param explanation says why an exact result is what it is, for the definitions that can
 * @param mistakes made on demand, as only a failed conformance test needs them
 */
public record Definition(
    String name,
    List<Parameter> parameters,
    Type result,
    Body body,
    Domain domain,
    Function<Arguments<BigRational>, Optional<Reason>> explanation,
    Judge judge,
    Supplier<List<Mistake>> mistakes,
    Optional<FragileEquality> fragileEquality) {

  /** A lambda cannot be generic, so write a generic method and pass a reference to it. */
  @FunctionalInterface
  public interface Body {
    <T> Value<T> apply(Arguments<T> arguments);

    /** As {@link Encloser#enclose}. */
    default Optional<Value<BigRational>> enclose(Arguments<BigRational> arguments, int bits) {
      return Optional.empty();
    }
  }

  /** A way to a definition's result that is quicker than fractions, or sharper than its body. */
  @FunctionalInterface
  public interface Encloser {
    /**
     * The result, with each enclosure's radius at most 2^−bits·max(1, |x|); empty where the body
     * does as well.
     */
    Optional<Value<BigRational>> enclose(Arguments<BigRational> arguments, int bits);
  }

  /**
   * What it means when rounding flips a test for equality in the body.
   *
   * @param routine whether that is so common that only a strict audit counts it as a finding
   */
  public record FragileEquality(String cause, boolean routine) {}

  public Definition {
    parameters = List.copyOf(parameters);
  }

  public static Definition of(String name, Type result, Body body, Parameter... parameters) {
    return plain(name, List.of(parameters), result, body, Domain.ALL);
  }

  /** The same name, signature and domain with another body, of which nothing more is known. */
  public Definition withBody(Body other) {
    return plain(name, parameters, result, other, domain);
  }

  /**
   * Defined only where this holds too.
   *
   * @param text the condition as messages show it
   * @param test gives a {@link Value.Flag}
   */
  public Definition requiring(String text, Body test) {
    Stream<Domain.Requirement> added = Stream.of(new Domain.Requirement(text, test));
    return on(
        new Domain(
            Stream.concat(domain.requirements().stream(), added).toList(), domain.generator()));
  }

  /** With a source of cases beside those that the parameters' types and roles give. */
  public Definition drawnBy(Domain.Generator generator) {
    return on(new Domain(domain.requirements(), Optional.of(generator)));
  }

  public Definition explainedBy(Function<Arguments<BigRational>, Reason> reason) {
    Function<Arguments<BigRational>, Optional<Reason>> why = reason.andThen(Optional::of);
    return new Definition(
        name, parameters, result, body, domain, why, judge, mistakes, fragileEquality);
  }

  public Definition enclosedBy(Encloser encloser) {
    Body enclosing =
        new Body() {
          @Override
          public <T> Value<T> apply(Arguments<T> arguments) {
            return body.apply(arguments);
          }

          @Override
          public Optional<Value<BigRational>> enclose(Arguments<BigRational> arguments, int bits) {
            return encloser.enclose(arguments, bits);
          }
        };
    return new Definition(
        name, parameters, result, enclosing, domain, explanation, judge, mistakes, fragileEquality);
  }

  public Definition judgedBy(Judge other) {
    return new Definition(
        name, parameters, result, body, domain, explanation, other, mistakes, fragileEquality);
  }

  public Definition withMistakes(Supplier<List<Mistake>> known) {
    return new Definition(
        name, parameters, result, body, domain, explanation, judge, known, fragileEquality);
  }

  public Definition withFragileEquality(String cause, boolean routine) {
    Optional<FragileEquality> fragile = Optional.of(new FragileEquality(cause, routine));
    return new Definition(
        name, parameters, result, body, domain, explanation, judge, mistakes, fragile);
  }

  /** The result in the arguments' own field. The domain is not checked, as they may be inexact. */
  public <T> Value<T> apply(Arguments<T> arguments) {
    return body.apply(arguments);
  }

  /**
   * The result in a field, from the nearest arguments that it has.
   *
   * @throws InvalidInputException if the exact arguments are outside the domain
   */
  public <T> Value<T> apply(Field<T> field, Arguments<BigRational> arguments) {
    Optional<Domain.Requirement> unmet = domain.firstUnmet(arguments);
    if (unmet.isPresent()) {
      throw refusal(unmet.get());
    }
    return body.apply(Arguments.in(field, arguments));
  }

  /** The error for arguments that do not meet one of its requirements. */
  public InvalidInputException refusal(Domain.Requirement unmet) {
    return new InvalidInputException(
        "", "outside the domain of " + name + ", which requires " + unmet.text());
  }

  /** How many steps these arguments ask for; 0 if none of them has {@link Role#STEPS}. */
  public int steps(Arguments<?> arguments) {
    return parameters.stream()
        .filter(each -> each.role() == Role.STEPS && arguments.has(each.name()))
        .mapToInt(each -> arguments.whole(each.name()))
        .max()
        .orElse(0);
  }

  public Optional<Reason> explain(Arguments<BigRational> arguments) {
    return explanation.apply(arguments);
  }

  private Definition on(Domain other) {
    return new Definition(
        name, parameters, result, body, other, explanation, judge, mistakes, fragileEquality);
  }

  private static Definition plain(
      String name, List<Parameter> parameters, Type result, Body body, Domain domain) {
    return new Definition(
        name,
        parameters,
        result,
        body,
        domain,
        arguments -> Optional.empty(),
        Judge.GENERAL,
        List::of,
        Optional.empty());
  }
}
