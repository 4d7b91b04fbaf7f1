package exactrl.report.audit;

import exactrl.audit.CallAudit;
import exactrl.audit.RoundingError;
import exactrl.io.document.JsonObject;
import exactrl.report.Report;
import exactrl.report.page.Page;
import exactrl.report.text.Text;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code audit} found on a vectors file, definition by definition. */
public record VectorsReport(String name, List<CallAudit> calls, boolean strict) implements Report {
  @Override
  public String text() {
    StringBuilder text = new StringBuilder(name).append(": doubles flip a decision in ");
    text.append(findings().size())
        .append(" of ")
        .append(Text.count(calls.size(), "case"))
        .append(".\n");
    byDefinition(findings())
        .forEach(
            (definition, flipped) -> {
              CallAudit first = flipped.get(0);
              text.append("\n  ").append(definition).append(", case ").append(first.id());
              text.append(flipped.size() > 1 ? ", and " + (flipped.size() - 1) + " more" : "");
              text.append("\n  Exactly: ").append(Text.of(first.comparison().exact()));
              text.append(". In doubles: ")
                  .append(Text.of(first.comparison().approximate()))
                  .append(EvalReport.cause(first));
            });
    if (worst(calls).isPresent()) {
      text.append("\nLargest errors, in ULPs of the result's largest entry\n");
    }
    for (CallAudit call : worstOfEachDefinition()) {
      RoundingError error = call.comparison().error().orElseThrow();
      text.append("  ").append(call.definition().name());
      text.append(error.absolute() == 0 ? "" : ", case " + call.id());
      text.append(": ").append(ErrorText.text(call.comparison())).append('\n');
    }
    for (CallAudit call : undecided()) {
      text.append("\nNot compared: ").append(call.definition().name());
      text.append(", case ").append(call.id()).append(", is ");
      text.append(Text.of(call.comparison().exact())).append(".\n");
    }
    if (!notes().isEmpty()) {
      text.append("\nNote: rounding decides whether a sum is 1 in ")
          .append(Text.count(notes().size(), "case"))
          .append(" (IsDist; --strict makes it a finding).\n");
    }
    return text.toString();
  }

  @Override
  public JsonObject json() {
    JsonObject errors = new JsonObject();
    for (CallAudit call : worstOfEachDefinition()) {
      JsonObject error = ErrorText.json(call.comparison().error().orElseThrow());
      errors.put(call.definition().name(), error.put("id", call.id()));
    }
    return new JsonObject()
        .put("name", name)
        .put("cases", calls.size())
        .put("maxUlps", worst(calls).map(call -> call.comparison().ulps()).orElse(0.0))
        .put("divergences", findings().stream().map(EvalReport::divergence).toList())
        .put("notes", notes().stream().map(EvalReport::divergence).toList())
        .put("undecided", undecided().stream().map(EvalReport::divergence).toList())
        .put("errors", errors);
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(AuditPages.of(this));
  }

  @Override
  public boolean hasFinding() {
    return !findings().isEmpty() || !undecided().isEmpty();
  }

  private List<CallAudit> findings() {
    return calls.stream().filter(call -> call.isFinding(strict)).toList();
  }

  private List<CallAudit> undecided() {
    return calls.stream().filter(call -> call.comparison().undecided().isPresent()).toList();
  }

  private List<CallAudit> notes() {
    return calls.stream()
        .filter(call -> call.comparison().diverges() && !call.isFinding(strict))
        .toList();
  }

  private List<CallAudit> worstOfEachDefinition() {
    return byDefinition(calls).values().stream().flatMap(all -> worst(all).stream()).toList();
  }

  private static Optional<CallAudit> worst(List<CallAudit> some) {
    return some.stream()
        .filter(call -> call.comparison().error().isPresent())
        .max(Comparator.comparingDouble(call -> call.comparison().ulps()));
  }

  private static Map<String, List<CallAudit>> byDefinition(List<CallAudit> some) {
    return some.stream()
        .collect(
            Collectors.groupingBy(
                call -> call.definition().name(), LinkedHashMap::new, Collectors.toList()));
  }
}
