package exactrl.lean;

import exactrl.Names;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.claim.language.TypedStatement;
import exactrl.define.TextDefinition;
import exactrl.lean.Numbers.Sizes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a call is in Lean: a function of the library, or a user's definition, written on first use.
 */
final class Callees {
  /** The library takes the same arguments in the same order, and has these for doubles too. */
  private static final Set<String> IN_BOTH =
      Set.of(
          "higherPriorityMass",
          "activateFraction",
          "meanFieldMap",
          "IsPriorityRegion",
          "meanFieldActivationProb",
          "meanFieldLocalPolicy",
          "IsNonDegenerateMeanField",
          "IsStableOnTangent",
          "l1Norm",
          "IsDist",
          "min",
          "max",
          "abs",
          "supNorm",
          "distinct",
          "stochastic");

  private static final Set<String> ONLY_EXACT =
      Set.of(
          "rmabStep",
          "rmabLaw",
          "IsExchangeableDist",
          "count",
          "configuration",
          "budget",
          "indexPolicy");

  /**
   * A call.
   *
   * @param domain what must hold for it to have a value, if anything
   * @param inhabited the kinds of index of which there must be at least one
   */
  record Use(String term, Optional<String> domain, Set<Type> inhabited) {}

  private record Written(String name, boolean partial, Set<Type> inhabited) {}

  private final LeanFile file;
  private final Numbers numbers;
  private final Map<Definition, Written> written = new HashMap<>();

  /** The names of what is written, each before those that it uses. */
  private final Deque<String> declared = new ArrayDeque<>();

  Callees(LeanFile file, Numbers numbers) {
    this.file = file;
    this.numbers = numbers;
  }

  Numbers numbers() {
    return numbers;
  }

  /** Refuses a definition that is neither in the library nor text. */
  void requireKnown(Definition definition) {
    String name = definition.name();
    if (TextDefinition.of(definition).isPresent() || IN_BOTH.contains(name)) {
      return;
    } else if (!ONLY_EXACT.contains(name)) {
      throw Refusal.of(Names.quote(name));
    } else if (numbers == Numbers.DOUBLE) {
      throw Refusal.of(Names.quote(name) + " in doubles");
    }
  }

  /** Whether it is the exact IsStableOnTangent, which the kernel cannot compute. */
  boolean needsCertificate(Definition definition) {
    return numbers == Numbers.EXACT
        && definition.name().equals("IsStableOnTangent")
        && TextDefinition.of(definition).isEmpty();
  }

  /**
   * A call with these terms as its arguments. Those that give a size must be the sizes of the
   * statement, which the types of the others are made of.
   */
  Use call(Definition definition, Map<String, String> arguments, Sizes sizes) {
    requireKnown(definition);
    List<String> terms = new ArrayList<>();
    for (Parameter parameter : definition.parameters()) {
      String term = arguments.get(parameter.name());
      Optional<String> size = Signatures.size(parameter, sizes);
      // The language passes the number of states as |S|; Lean reads it from the types.
      if (term != null && size.isEmpty() && !parameter.name().equals("|S|")) {
        terms.add(term);
      } else if (size.isPresent() && !size.get().equals(term)) {
        throw Refusal.of("a call of " + Names.quote(definition.name()) + " at other sizes");
      }
    }
    if (TextDefinition.of(definition).isEmpty()) {
      return new Use(ofLibrary(definition, terms, sizes), Optional.empty(), Set.of());
    }
    Written own = written.containsKey(definition) ? written.get(definition) : write(definition);
    String given = Signatures.arguments(numbers, definition.parameters(), sizes, terms);
    return new Use(
        Syntax.apply(own.name(), given),
        Optional.of(Syntax.apply(own.name() + ".Domain", given)).filter(unused -> own.partial()),
        own.inhabited());
  }

  private String ofLibrary(Definition definition, List<String> terms, Sizes sizes) {
    String all = String.join(" ", terms);
    String name = definition.name();
    return switch (name) {
      case "distinct" ->
          Syntax.apply(numbers == Numbers.EXACT ? "Function.Injective" : "Double.IsDistinct", all);
      case "stochastic" -> Syntax.apply(numbers.library + "IsTransitionMatrix", all);
      case "configuration", "indexPolicy" ->
          "(" + name + " " + all + " : " + numbers.type(definition.result(), sizes) + ")";
      case "meanFieldMap" ->
          terms.size() == 5
              ? Syntax.apply(numbers.library + name, all)
              : Syntax.apply(
                  "meanFieldIterate",
                  Syntax.apply(numbers.library + name, String.join(" ", terms.subList(0, 4))),
                  terms.get(5),
                  terms.get(4));
      default -> Syntax.apply(numbers.library + name, all);
    };
  }

  private Written write(Definition definition) {
    TypedStatement trees = TextDefinition.trees(definition).orElseThrow();
    Translator translator =
        new Translator(
            this,
            definition.parameters(),
            trees,
            call -> {
              throw Refusal.of("'IsStableOnTangent' inside a definition");
            });
    List<String> domain = new ArrayList<>();
    // In doubles no requirement is checked, since rounding can take a number out of it.
    if (numbers == Numbers.EXACT) {
      trees.conditions().forEach(each -> domain.addAll(translator.hypothesis(each.test())));
    }
    Needs.Partial value = translator.partial(trees.conclusion());
    domain.addAll(value.needs());
    String result =
        definition.result() == Type.FLAG
            ? "Prop"
            : numbers.type(definition.result(), Sizes.VARIABLE);

    // A later definition may take the name of one that it calls.
    long namesakes =
        written.keySet().stream().filter(d -> d.name().equals(definition.name())).count();
    String name = numbers.user + Syntax.userName(definition.name() + "_".repeat((int) namesakes));
    String binders = Signatures.binders(numbers, definition.parameters(), translator.inhabited());
    file.add(Syntax.comment("The definition " + definition.name()));
    declare("Its value.", name, binders + " : " + result, translator.withNames(value.term()));
    if (!domain.isEmpty()) {
      String all = translator.withNames(String.join(" ∧\n  ", domain));
      declare("Where it has one.", name + ".Domain", binders + " : Prop", all);
    }
    Written own = new Written(name, !domain.isEmpty(), translator.inhabited());
    written.put(definition, own);
    return own;
  }

  private void declare(String description, String name, String signature, String body) {
    file.declare(description, "abbrev " + name + " " + signature + " :=\n  " + body);
    declared.push(name);
  }

  /**
   * The tactic that proves a statement about literals.
   *
   * @param unfold definitions that the statement uses, beside users'
   */
  String evaluation(List<String> unfold, List<StabilityProof> stabilities) {
    if (numbers == Numbers.DOUBLE) {
      return "decide +kernel";
    }
    List<String> names = Stream.concat(unfold.stream(), declared.stream()).toList();
    List<String> rules = stabilities.stream().map(StabilityProof::rule).distinct().toList();
    return "evaluate K"
        + (names.isEmpty() ? "" : " unfolding " + Syntax.list(names, name -> name))
        + (rules.isEmpty() ? "" : " using\n    " + String.join(",\n    ", rules));
  }
}
