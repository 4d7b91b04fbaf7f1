package exactrl.report.claim;

import exactrl.claim.Coverage;
import exactrl.claim.Result;
import exactrl.claim.Result.Necessity;
import exactrl.claim.Verdict;
import exactrl.claim.Witness;
import exactrl.io.document.JsonObject;
import exactrl.report.Report;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What {@code falsify} found.
 *
 * @param unfinished the claims that an interruption left without a verdict
 */
public record ClaimsReport(List<Result> results, List<String> unfinished) implements Report {
  public ClaimsReport(List<Result> results) {
    this(results, List.of());
  }

  @Override
  public String text() {
    StringBuilder text = new StringBuilder();
    for (Result result : results) {
      text.append(ClaimText.oneLine(result.claim().name()))
          .append(": ")
          .append(ClaimText.word(result.verdict()))
          .append(" ")
          .append(ClaimText.extent(result))
          .append("\n");
      details(result).forEach(line -> text.append("  ").append(line).append("\n"));
      text.append("\n");
    }
    return text + summary();
  }

  private static List<String> details(Result result) {
    List<String> lines = new ArrayList<>();
    if (!result.asExpected()) {
      lines.add(
          line(
              result.cutShort() ? "CUT SHORT" : "UNEXPECTED",
              "the file expects: " + ClaimText.word(result.claim().expectation())));
    }
    result.overTheReals().ifPresent(exact -> lines.add(line("reals", ClaimText.word(exact))));
    result
        .witness()
        .ifPresent(
            witness -> {
              lines.add(line("witness", ClaimText.assignments(ClaimText.values(result, witness))));
              if (!witness.replayed()) {
                lines.add(
                    line(
                        "note",
                        "shown by Z3; rational arithmetic cannot replay it, so it is not saved"));
              }
              String label = "where";
              for (String step : ClaimText.steps(witness)) {
                lines.add(line(label, step));
                label = "";
              }
            });
    if (result.verdict() == Verdict.UNREFUTED) {
      lines.add(line("reason", result.reason()));
      result.undefined().ifPresent(at -> lines.add(line("as at", example(at))));
      lines.add(line("covered", ClaimText.covered(result)));
      if (result.untested() && !result.cutShort() && result.undefined().isEmpty()) {
        lines.add(line("untested", "too few cases met the hypotheses and were decided"));
      }
    }
    boolean emptyAtSomeSize =
        result.coverage().stream().anyMatch(c -> c.size() > 1 && c.verdict() == Verdict.VACUOUS);
    if (result.holds() && emptyAtSomeSize) {
      lines.add(
          line(
              "note",
              "nothing satisfies the hypotheses at " + ClaimText.sizes(result, Verdict.VACUOUS)));
    }
    result.necessity().forEach(hypothesis -> lines.addAll(necessity(hypothesis)));
    return lines;
  }

  private static List<String> necessity(Necessity necessity) {
    String hypothesis = ClaimText.oneLine(necessity.hypothesis());
    Result without = necessity.without();
    if (necessity.needed().isEmpty()) {
      return List.of(
          line("may need", hypothesis),
          line("", "  without it, no counterexample and no proof: " + without.reason()));
    } else if (!necessity.needed().get()) {
      return List.of(line("not needed", hypothesis + "  (within this scope)"));
    }
    String evidence =
        without
            .witness()
            .map(witness -> "fails at " + example(witness))
            .orElseGet(() -> "has no value at " + example(without.undefined().orElseThrow()));
    return List.of(line("needs", hypothesis), line("", "  or it " + evidence));
  }

  private static String example(Witness witness) {
    return "|S| = " + witness.size() + ": " + ClaimText.assignments(witness.values());
  }

  private static String line(String label, String text) {
    return label + " ".repeat(12 - label.length()) + text;
  }

  private String summary() {
    String counts =
        Arrays.stream(Verdict.values())
            .filter(verdict -> count(verdict) > 0)
            .map(verdict -> count(verdict) + " " + ClaimText.word(verdict))
            .collect(Collectors.joining(", "));
    List<String> unexpected =
        results.stream().filter(r -> !r.asExpected()).map(r -> r.claim().name()).toList();
    String settled =
        Text.count(results.size(), "claim")
            + ": "
            + counts
            + (unexpected.isEmpty()
                ? ", as expected.\n"
                : ". Not as expected: " + String.join(", ", unexpected) + ".\n");
    return (results.isEmpty() ? "" : settled)
        + (unfinished.isEmpty()
            ? ""
            : "Interrupted before a verdict on: " + String.join(", ", unfinished) + ".\n");
  }

  private long count(Verdict verdict) {
    return results.stream().filter(result -> result.verdict() == verdict).count();
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("claims", results.stream().map(ClaimsReport::json).toList())
        .put("unfinished", Optional.of(unfinished).filter(names -> !names.isEmpty()));
  }

  private static JsonObject json(Result result) {
    return new JsonObject()
        .put("name", result.claim().name())
        .putAll(outcome(result))
        .put("expect", result.claim().expectation())
        .put("asExpected", result.asExpected())
        .put("cutShort", result.cutShort())
        .put("untested", result.untested())
        .put("field", result.claim().inDoubles() ? "double" : "exact")
        .put("exactVerdict", result.overTheReals())
        .put("scope", ClaimText.bounds(result.claim()))
        .put("coverage", result.coverage().stream().map(ClaimsReport::json).toList())
        .put("hypotheses", result.necessity().stream().map(ClaimsReport::json).toList());
  }

  private static JsonObject outcome(Result result) {
    JsonObject json =
        new JsonObject()
            .put("verdict", result.verdict())
            .put("size", result.size())
            .expect("witness", "exactWitness", "replayed", "minimal", "why");
    result
        .witness()
        .ifPresent(
            witness -> {
              json.put("witness", ClaimText.values(result, witness));
              if (result.claim().inDoubles()) {
                json.put("exactWitness", witness.values());
              }
              json.put("replayed", witness.replayed())
                  .put("minimal", result.minimal())
                  .put("why", ClaimText.steps(witness));
            });
    return json.put("reason", Optional.of(result.reason()).filter(r -> !r.isEmpty()))
        .put("undefinedAt", result.undefined().map(Witness::values));
  }

  private static JsonObject json(Necessity necessity) {
    return new JsonObject()
        .put("hypothesis", necessity.hypothesis())
        .put("needed", necessity.needed())
        .putAll(outcome(necessity.without()));
  }

  private static JsonObject json(Coverage done) {
    return new JsonObject()
        .put("size", done.size())
        .put("verdict", done.verdict())
        .put("gridCases", done.gridCases())
        .put("randomCases", done.randomCases())
        .put("admitted", done.admitted())
        .put("paths", done.paths())
        .put("reason", Optional.of(done.reason()).filter(reason -> !reason.isEmpty()));
  }

  @Override
  public boolean hasFinding() {
    return !results.stream().allMatch(Result::asExpected);
  }
}
