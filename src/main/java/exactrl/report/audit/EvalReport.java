package exactrl.report.audit;

import exactrl.audit.CallAudit;
import exactrl.audit.Comparison;
import exactrl.catalog.Reason;
import exactrl.io.document.JsonObject;
import exactrl.report.Report;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Optional;

/** One definition's value, exact and double side by side. */
public record EvalReport(CallAudit call, Optional<Reason> reason) implements Report {
  @Override
  public String text() {
    Comparison comparison = call.comparison();
    return call.definition().name()
        + "\n"
        + "  exact   "
        + Text.of(comparison.exact())
        + "\n"
        + "  double  "
        + Text.of(comparison.approximate())
        + "\n"
        + comparison.error().map(error -> "  error   " + ErrorText.text(error) + "\n").orElse("")
        + reason.map(why -> "  why     " + why.text() + "\n").orElse("")
        + (comparison.diverges()
            ? "\n" + (hasFinding() ? "Doubles flip a decision" : "Note") + cause(call)
            : "");
  }

  @Override
  public JsonObject json() {
    Comparison comparison = call.comparison();
    return new JsonObject()
        .put("definition", call.definition().name())
        .put("exact", comparison.exact())
        .put("double", comparison.approximate())
        .put("maxUlps", comparison.ulps())
        .putIfPresent("error", comparison.error().map(ErrorText::json))
        .putIfPresent("why", reason.map(Reason::text))
        .putIfPresent("facts", reason.map(Reason::facts))
        .put("divergences", hasFinding() ? List.of(divergence(call)) : List.of())
        .put(
            "notes",
            comparison.diverges() && !hasFinding() ? List.of(divergence(call)) : List.of());
  }

  @Override
  public boolean hasFinding() {
    return call.isFinding(false);
  }

  /** Ends a line with the cause of a divergence, and adds the comparison that flipped. */
  static String cause(CallAudit call) {
    return call.cause().map(cause -> ": " + cause).orElse("")
        + ".\n"
        + call.comparison().firstFlip().map(ErrorText::text).orElse("");
  }

  static JsonObject divergence(CallAudit call) {
    return new JsonObject()
        .put("id", call.id())
        .put("definition", call.definition().name())
        .put("exact", call.comparison().exact())
        .put("double", call.comparison().approximate())
        .putIfPresent("cause", call.cause())
        .putIfPresent("comparison", call.comparison().firstFlip().map(ErrorText::json));
  }
}
