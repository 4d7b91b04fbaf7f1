package exactrl.lean;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.define.TextDefinition;
import exactrl.lean.Numbers.Sizes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** States the value of one call: a case of a vectors file, or a fact of a counterexample. */
final class CallTheorems {
  private final LeanFile file;
  private final Callees callees;
  private final Numbers numbers;

  CallTheorems(LeanFile file, Numbers numbers) {
    this.file = file;
    this.callees = new Callees(file, numbers);
    this.numbers = numbers;
  }

  /**
   * @param title starts with a word of our own, so that it makes a name
   */
  void write(
      String title,
      Definition definition,
      Arguments<BigRational> arguments,
      Value<BigRational> expected) {
    callees.requireKnown(definition);
    Shape shape = Signatures.shape(definition.parameters(), arguments.asMap());
    Sizes sizes = Sizes.of(shape);
    double longest =
        Stream.concat(arguments.asMap().values().stream(), Stream.of(expected))
            .mapToInt(value -> Values.items(value).orElse(List.of()).size())
            .max()
            .orElse(0);
    CheckingCost cost =
        CheckingCost.ofFractions(
                products(definition, arguments, shape) + CheckingCost.productsToRead(longest))
            .requireFeasible();
    Map<String, String> terms = new HashMap<>();
    for (Parameter parameter : definition.parameters()) {
      if (arguments.has(parameter.name())) {
        terms.put(
            parameter.name(),
            Signatures.size(parameter, sizes)
                .orElseGet(
                    () ->
                        numbers.literal(arguments.get(parameter.name()), parameter.type(), sizes)));
      }
    }
    Callees.Use call = callees.call(definition, terms, sizes);
    Signatures.requireInhabited(call.inhabited(), shape);
    String statement =
        call.domain().map(domain -> domain + " ∧\n    ").orElse("")
            + equation(call.term(), expected, definition.result(), sizes);
    List<StabilityProof> stability =
        callees.needsCertificate(definition)
            ? List.of(StabilityProof.of(arguments.matrix("K")))
            : List.of();
    file.charge(stability.isEmpty() ? cost : stability.get(0).cost());
    file.theorem(
        title,
        title,
        "%s:\n    %s := by\n  %s"
            .formatted(
                numbers.field(stability), statement, callees.evaluation(List.of(), stability)));
  }

  private String equation(String call, Value<BigRational> expected, Type type, Sizes sizes) {
    if (expected instanceof Value.Flag<BigRational> flag) {
      return (flag.holds() ? "" : "¬ ") + call;
    }
    return numbers.equal(call, numbers.literal(expected, type, sizes), type, sizes);
  }

  /** About how many products the library's literal formula takes. */
  private static double products(
      Definition definition, Arguments<BigRational> arguments, Shape shape) {
    if (TextDefinition.of(definition).isPresent()) {
      // A guess: each operation is in one loop, over the states or up to a count.
      int rounds =
          arguments.asMap().values().stream()
              .mapToInt(
                  value -> value instanceof Value.Whole<BigRational> count ? count.number() : 1)
              .reduce(shape.states(), Math::max);
      return TextDefinition.trees(definition).orElseThrow().nodes().count() / 5.0 * rounds;
    }
    double states = shape.states();
    double arms = shape.arms();
    double joint = Math.pow(states, arms);
    double steps = arguments.has("steps") ? arguments.whole("steps") : 1;
    double step = Math.pow(2, arms) * (arms + 1);
    return switch (definition.name()) {
      case "rmabStep" -> step;
      // The first step leaves one joint state, and later ones share the step matrix.
      case "rmabLaw" -> (steps > 1 ? joint : 1) * joint * (step + steps);
      case "IsExchangeableDist" -> Math.pow(arms, arms) * joint;
      case "IsStableOnTangent" -> Math.pow(states, 4) / 4;
      case "meanFieldMap" -> 4 * steps * states * states;
      case "IsNonDegenerateMeanField" -> states * states;
      default -> states;
    };
  }
}
