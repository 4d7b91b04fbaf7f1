package exactrl.report.claim;

import exactrl.catalog.Value;
import exactrl.claim.Claim;
import exactrl.claim.Coverage;
import exactrl.claim.Result;
import exactrl.claim.Scope;
import exactrl.claim.Verdict;
import exactrl.claim.Witness;
import exactrl.claim.language.Sort;
import exactrl.expression.Step;
import exactrl.field.Fields;
import exactrl.io.json.Json;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The words for a claim's verdict, scope and witness. */
public final class ClaimText {
  private ClaimText() {}

  /** The verdict with its scope, and what was expected if that was something else. */
  public static String sentence(Result result) {
    String expected =
        result.asExpected() ? "" : "expected " + word(result.claim().expectation()) + ", but ";
    return expected
        + word(result.verdict())
        + " "
        + extent(result)
        + result.witness().map(witness -> ": " + assignments(values(result, witness))).orElse("")
        + (result.reason().isEmpty() ? "" : ": " + result.reason());
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** What follows the verdict: "for all reals with |S| <= 3", or "at |S| = 2, the smallest". */
  static String extent(Result result) {
    String doubles = result.claim().inDoubles() ? "in doubles " : "";
    return switch (result.verdict()) {
      case REFUTED ->
          doubles
              + "at |S| = "
              + result.size()
              + (result.minimal() ? ", the smallest size" : ", perhaps not the smallest size");
      case PROVED -> "for all reals with " + scope(result);
      case VACUOUS -> "with " + scope(result) + ": no reals satisfy the hypotheses";
      case UNREFUTED -> doubles + "with " + scope(result);
    };
  }

  /** The bounds that matter to this claim, under their names in a file. */
  static Map<String, Integer> bounds(Claim claim) {
    Scope scope = claim.scope();
    Map<String, Integer> bounds = new LinkedHashMap<>(Map.of("states", scope.states()));
    for (Sort sort : List.of(Sort.ARMS, Sort.ACTIONS, Sort.COUNT, Sort.HISTORY)) {
      if (claim.statement().declares(sort)) {
        bounds.put(
            sort.keyword(),
            switch (sort) {
              case ARMS -> scope.arms();
              case ACTIONS -> scope.actions();
              case COUNT -> scope.count();
              default -> scope.history();
            });
      }
    }
    return bounds;
  }

  static String scope(Result result) {
    Map<String, Integer> bounds = bounds(result.claim());
    List<String> parts = new ArrayList<>(List.of("|S| <= " + result.size()));
    result
        .claim()
        .statement()
        .variables()
        .forEach(
            (name, sort) -> {
              Integer bound = bounds.get(sort.keyword());
              if (bound != null) {
                parts.add((sort == Sort.HISTORY ? "size(" + name + ")" : name) + " <= " + bound);
              }
            });
    return String.join(", ", parts);
  }

  /** What stands behind an unrefuted claim. */
  static String covered(Result result) {
    List<Coverage> open = result.coverage().stream().filter(c -> !c.isClosed()).toList();
    long tried = open.stream().mapToLong(c -> c.gridCases() + c.randomCases()).sum();
    long admitted = open.stream().mapToLong(Coverage::admitted).sum();
    String proved = sizes(result, Verdict.PROVED);
    return (proved.isEmpty() ? "" : "proved at " + proved + (open.isEmpty() ? "" : "; "))
        + (open.isEmpty()
            ? ""
            : String.format(
                Locale.ROOT,
                "searched %s at %s, of which %,d met the hypotheses",
                Text.count(tried, "case"),
                sizes(result, Verdict.UNREFUTED),
                admitted));
  }

  /** "|S| = 1, 2", or nothing. */
  static String sizes(Result result, Verdict verdict) {
    List<String> sizes =
        result.coverage().stream()
            .filter(done -> done.verdict() == verdict)
            .map(done -> String.valueOf(done.size()))
            .toList();
    return sizes.isEmpty() ? "" : "|S| = " + String.join(", ", sizes);
  }

  /** The witness in the field that the claim speaks of. */
  static Map<String, Value<?>> values(Result result, Witness witness) {
    Map<String, Value<?>> values = new LinkedHashMap<>(witness.values());
    if (result.claim().inDoubles()) {
      witness.values().forEach((name, value) -> values.put(name, Value.in(Fields.DOUBLE, value)));
    }
    return values;
  }

  public static String assignments(Map<String, ?> values) {
    return values.isEmpty()
        ? "it has no variables"
        : values.entrySet().stream()
            .map(value -> value.getKey() + " = " + whole(value.getValue()))
            .collect(Collectors.joining(", "));
  }

  /** A value with every entry and digit, since a shortened witness refutes nothing. */
  static String whole(Object value) {
    if (value instanceof Value.Enclosure<?>) {
      return Text.of(value);
    } else if (value instanceof Value.Sequence<?> list) {
      return list.items().stream()
          .map(ClaimText::whole)
          .collect(Collectors.joining(", ", "[", "]"));
    }
    return Json.line(value).replace("\"", "").replace(",", ", ").replace(":", ": ");
  }

  static List<String> steps(Witness witness) {
    return witness.steps().stream().map(ClaimText::step).toList();
  }

  private static String step(Step<?> step) {
    return step.expression()
        + " is "
        + Text.of(step.value())
        + (step.where().isEmpty() ? "" : " at " + assignments(step.where()));
  }

  static String oneLine(String text) {
    return Text.plain(text.strip().replaceAll("(?U)\\s+", " "));
  }
}
