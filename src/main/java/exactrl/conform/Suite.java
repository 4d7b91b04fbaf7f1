package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Example;
import exactrl.catalog.Parameter;
import exactrl.catalog.Value;
import exactrl.imed.Variant;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/**
 * What an implementation is asked: for each definition its vectors, and then generated cases.
 *
 * @param catalog the definitions that can be chosen by name
 * @param definitions those that are asked
 * @param profile the cases to keep to; a dyadic one also has the answers judged as doubles
 * @param cases how many are generated for each definition
 * @param words by parameter, the only word that is asked
 */
public record Suite(
    Catalog catalog,
    List<Definition> definitions,
    List<Example> vectors,
    Profile profile,
    int cases,
    long seed,
    Map<String, String> words) {
  public static final int DEFAULT_CASES = 200;

  /** Every case and its answer are kept until the end, to compare them with known mistakes. */
  public static final int MAX_CASES = 10_000;

  public Suite {
    catalog = catalog.with(definitions);
    definitions = List.copyOf(definitions);
    vectors = List.copyOf(vectors);
    words = Map.copyOf(words);
    if (cases < 0) {
      throw new InvalidInputException("cases", "is " + cases + ", but cannot be negative");
    }
    Limits.require("cases", "the number of cases for each definition", cases, MAX_CASES);
  }

  /** Every standard definition, exactly, on these vectors and the default generated cases. */
  public static Suite of(List<Example> vectors) {
    return of(Catalog.standard(), vectors);
  }

  /** The same for every definition of a catalogue. A vector is asked only of its own definition. */
  public static Suite of(Catalog catalog, List<Example> vectors) {
    return new Suite(
        catalog, catalog.definitions(), vectors, Profile.ANY, DEFAULT_CASES, 0, Map.of());
  }

  /** Only the catalogue's definitions with these names. */
  public Suite only(List<String> names) {
    return withDefinitions(names.stream().distinct().map(catalog::get).toList());
  }

  public Suite withDefinitions(List<Definition> others) {
    return new Suite(catalog, others, vectors, profile, cases, seed, words);
  }

  public Suite withVectors(List<Example> others) {
    return new Suite(catalog, definitions, others, profile, cases, seed, words);
  }

  /** For floating-point code. */
  public Suite inDoubles() {
    return new Suite(catalog, definitions, vectors, profile.inDoubles(), cases, seed, words);
  }

  /** For code that promises to handle proper models only. */
  public Suite properOnly() {
    return new Suite(
        catalog, definitions, vectors, new Profile(true, profile.dyadic()), cases, seed, words);
  }

  public Suite withCases(int count) {
    return new Suite(catalog, definitions, vectors, profile, count, seed, words);
  }

  public Suite withSeed(long other) {
    return new Suite(catalog, definitions, vectors, profile, cases, other, words);
  }

  /** For code that computes one variant of IMED-RL: every case asks for that one. */
  public Suite withVariant(Variant variant) {
    return new Suite(
        catalog, definitions, vectors, profile, cases, seed, Map.of("variant", variant.toString()));
  }

  /** The arguments with this suite's {@link #words}, where the definition offers them. */
  Arguments<BigRational> withFixedWords(Definition definition, Arguments<BigRational> arguments) {
    Arguments<BigRational> fixed = arguments;
    for (Parameter parameter : definition.parameters()) {
      String word = words.get(parameter.name());
      if (word != null && parameter.words().contains(word)) {
        fixed = fixed.with(parameter.name(), new Value.Word<>(word));
      }
    }
    return fixed;
  }

  public Conformance run(Implementation implementation) {
    return run(implementation, done -> {});
  }

  /** The same, telling {@code progress} of each definition that is finished. */
  public Conformance run(Implementation implementation, LongConsumer progress) {
    return new Examination(this, implementation).run(progress);
  }
}
