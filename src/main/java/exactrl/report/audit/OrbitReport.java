package exactrl.report.audit;

import exactrl.InvalidInputException;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.index.Priority;
import exactrl.audit.Divergence;
import exactrl.audit.OrbitAudit;
import exactrl.audit.OrbitAudit.StepError;
import exactrl.audit.RoundingError;
import exactrl.field.ExactReal;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Approximation;
import exactrl.numeral.Digits;
import exactrl.report.PriorityReport;
import exactrl.report.Report;
import exactrl.report.page.Page;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * What {@code audit} found on a bandit: the flipped decisions, then the errors, then the notes.
 *
 * @param priority where the order of priority came from
 */
public record OrbitReport(OrbitAudit audit, boolean strict, Priority priority) implements Report {
  @Override
  public String text() {
    List<Divergence> findings = audit.findings(strict);
    StringBuilder text = new StringBuilder(warning()).append(audit.bandit().name()).append(": ");
    text.append(
        findings.isEmpty()
            ? "doubles take every decision as exact arithmetic does"
            : "doubles flip a decision at step " + findings.get(0).firstStep());
    text.append(" (")
        .append(Text.count(audit.bandit().states(), "state"))
        .append(", ")
        .append(Text.count(audit.steps(), "step"))
        .append(").\n");
    for (Divergence finding : findings) {
      text.append("\n  ")
          .append(finding.kind().definition())
          .append(", step ")
          .append(finding.firstStep());
      finding
          .state()
          .ifPresent(state -> text.append(", state ").append(audit.bandit().labels().state(state)));
      text.append(
          finding.count() > 1 ? ", and at " + Text.count(finding.count() - 1L, "later step") : "");
      text.append("\n  Exactly: ")
          .append(finding.exact())
          .append(". In doubles: ")
          .append(finding.approximate())
          .append(".\n");
      finding
          .comparison()
          .map(flip -> ErrorText.text(flip, x -> operand(x, finding)))
          .ifPresent(text::append);
    }
    audit.forever().ifPresent(forever -> text.append("\n").append(ForeverText.text(forever)));
    text.append("\nLargest errors, in ULPs of the largest mass\n");
    text.append(errorLine("masses    ", audit.worstMass(), audit.worstMass().mass()));
    text.append(
        errorLine("activation", audit.worstActivation(), audit.worstActivation().activation()));
    for (Divergence note : notes()) {
      text.append("\nNote: rounding decides whether the masses sum to 1 at ")
          .append(Text.count(note.count(), "step"))
          .append(", first at step ")
          .append(note.firstStep())
          .append(" (IsDist; --strict makes it a finding).\n");
    }
    return text + "\n" + new PriorityReport(priority, audit.bandit().labels()).text();
  }

  @Override
  public JsonObject json() {
    StepError mass = audit.worstMass();
    StepError activation = audit.worstActivation();
    return new JsonObject()
        .put("name", audit.bandit().name())
        .put("notStochastic", notStochastic())
        .put("steps", audit.steps())
        .putIfPresent("digits", digits())
        .putIfPresent("forever", audit.forever().map(ForeverText::json))
        .put("maxUlps", mass.mass().ulps())
        .put("divergences", audit.findings(strict).stream().map(OrbitReport::toJson).toList())
        .put("notes", notes().stream().map(OrbitReport::toJson).toList())
        .put("massError", ErrorText.json(mass.mass()).put("step", mass.step()))
        .put(
            "activationError",
            ErrorText.json(activation.activation()).put("step", activation.step()))
        .putAll(new PriorityReport(priority, audit.bandit().labels()).json());
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(AuditPages.of(this));
  }

  @Override
  public boolean hasFinding() {
    return !audit.findings(strict).isEmpty();
  }

  /** Present if the orbit is too long for fractions, or the time ran out while they were made. */
  private Optional<Digits> digits() {
    boolean exact =
        audit.fitsFractions()
            && audit.divergences().stream().allMatch(found -> found.radius().isZero());
    return exact ? Optional.empty() : Optional.of(Digits.DEFAULT);
  }

  /** The budget is known exactly even where the masses are not. */
  private Approximation operand(ExactReal number, Divergence found) {
    return number.rational().equals(audit.bandit().alpha())
        ? Approximation.exactly(number.rational())
        : new Approximation(number.rational(), found.radius());
  }

  private String warning() {
    return notStochastic()
        .map(cause -> "Not a Markov chain, and audited as given: " + cause + ".\n")
        .orElse("");
  }

  /** The audit takes the rows as typed, so it says where an analysis would refuse them. */
  private Optional<String> notStochastic() {
    try {
      Arm.stochastic(audit.bandit(), false, row -> {});
      return Optional.empty();
    } catch (InvalidInputException e) {
      return Optional.of(e.place() + ": " + e.reason());
    }
  }

  private List<Divergence> notes() {
    return audit.divergences().stream()
        .filter(found -> !audit.findings(strict).contains(found))
        .toList();
  }

  private static String errorLine(String label, StepError at, RoundingError error) {
    return "  "
        + label
        + "  "
        + (error.absolute() == 0 ? "" : "step " + at.step() + ": ")
        + ErrorText.text(error)
        + "\n";
  }

  private static JsonObject toJson(Divergence found) {
    JsonObject json =
        new JsonObject()
            .put("step", found.firstStep())
            .put("definition", found.kind().definition())
            .put("kind", found.kind())
            .expect("state");
    found.state().ifPresent(state -> json.put("state", state));
    return json.put("exact", found.exact())
        .put("double", found.approximate())
        .put("comparison", found.comparison().map(ErrorText::json))
        .put("count", found.count())
        .put("lastStep", found.lastStep());
  }
}
