package exactrl.report;

import exactrl.check.Checker.FileOutcomes;
import exactrl.check.Outcome;
import exactrl.io.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** What {@code check} found: the failures, then the totals. */
public record CheckReport(List<FileOutcomes> files) implements Report {
  @Override
  public String text() {
    StringBuilder text = new StringBuilder();
    for (FileOutcomes file : files) {
      for (Outcome outcome : file.outcomes()) {
        // A lone result is worth its sentence: it says what a certificate proves.
        if (!outcome.passed() || count(true) + count(false) == 1) {
          text.append(outcome.passed() ? "ok  " : "FAILED  ")
              .append(file.file())
              .append(": ")
              .append(outcome.subject());
          text.append(outcome.detail().isEmpty() ? "\n" : "\n  " + outcome.detail() + "\n");
        }
      }
    }
    return text
        + "Checked "
        + Text.count(files.size(), "file")
        + ": "
        + count(true)
        + " passed, "
        + count(false)
        + " failed.\n";
  }

  @Override
  public JsonObject json() {
    List<JsonObject> failures = new ArrayList<>();
    for (FileOutcomes file : files) {
      file.outcomes().stream()
          .filter(outcome -> !outcome.passed())
          .map(
              outcome ->
                  new JsonObject()
                      .put("file", file.file())
                      .put("id", outcome.subject())
                      .put("reason", outcome.detail()))
          .forEach(failures::add);
    }
    return new JsonObject()
        .put("files", files.size())
        .put("passed", count(true))
        .put("failed", count(false))
        .put("failures", failures);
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
