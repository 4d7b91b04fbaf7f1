package exactrl.check;

import exactrl.check.Checker.FileOutcomes;
import exactrl.io.document.JsonObject;
import exactrl.report.Report;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * What {@code check} found: the certificates, the failures and what has no proof, then the totals.
 */
public record CheckReport(List<FileOutcomes> files) implements Report {
  @Override
  public String text() {
    StringBuilder text = new StringBuilder();
    boolean lone = count(true) + count(false) == 1;
    for (FileOutcomes file : files) {
      for (Outcome outcome : file.outcomes()) {
        if (!outcome.passed() || outcome.unproved() || outcome.certified().isPresent() || lone) {
          text.append(outcome.unproved() ? "not proved  " : outcome.passed() ? "ok  " : "FAILED  ")
              .append(file.file())
              .append(": ")
              .append(outcome.subject());
          outcome
              .certified()
              .filter(said -> outcome.passed())
              .ifPresent(said -> text.append("; verdict: ").append(said.verdict()));
          text.append(outcome.detail().isEmpty() ? "\n" : "\n  " + outcome.detail() + "\n");
        }
      }
    }
    unfinished().forEach(file -> text.append("not finished  ").append(file).append('\n'));
    int unproved = listed(Outcome::unproved).size();
    return text
        + "Checked "
        + Text.count(begun(), "file")
        + ": "
        + count(true)
        + " passed, "
        + count(false)
        + " failed."
        + (unproved == 0 ? "" : " Of those that passed, " + unproved + " had no proof.")
        + "\n";
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("files", begun())
        .put("passed", count(true))
        .put("failed", count(false))
        .put("failures", listed(outcome -> !outcome.passed()))
        .put("unproved", listed(Outcome::unproved))
        .put("unchecked", unchecked())
        .put("unfinished", unfinished())
        .put("results", results());
  }

  /** The files that are bad input. Each also counts as one failure. */
  public List<String> unchecked() {
    return files.stream().filter(file -> file.error().isPresent()).map(FileOutcomes::file).toList();
  }

  private long begun() {
    return files.stream().filter(file -> file.finished() || !file.outcomes().isEmpty()).count();
  }

  private List<String> unfinished() {
    return files.stream().filter(file -> !file.finished()).map(FileOutcomes::file).toList();
  }

  private List<JsonObject> results() {
    List<JsonObject> results = new ArrayList<>();
    for (FileOutcomes file : files) {
      for (Outcome outcome : file.outcomes()) {
        outcome.certified().ifPresent(said -> results.add(result(file.file(), outcome, said)));
      }
    }
    return results;
  }

  private static JsonObject result(String file, Outcome outcome, Certified said) {
    return new JsonObject()
        .put("file", file)
        .put("verdict", outcome.passed() ? said.verdict() : "failed")
        .put("statement", outcome.subject())
        .putAll(said.terms());
  }

  private List<JsonObject> listed(Predicate<Outcome> which) {
    List<JsonObject> listed = new ArrayList<>();
    for (FileOutcomes file : files) {
      file.outcomes().stream()
          .filter(which)
          .map(
              outcome ->
                  new JsonObject()
                      .put("file", file.file())
                      .put("id", outcome.subject())
                      .put("reason", outcome.detail()))
          .forEach(listed::add);
    }
    return listed;
  }

  @Override
  public boolean hasFinding() {
    return count(false) > 0;
  }

  private long count(boolean passed) {
    return files.stream()
        .flatMap(file -> file.outcomes().stream())
        .filter(outcome -> outcome.passed() == passed)
        .count();
  }
}
