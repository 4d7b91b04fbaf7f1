package exactrl.report.audit;

import exactrl.audit.trace.TraceAudit;
import exactrl.audit.trace.TraceAudit.Coverage;
import exactrl.audit.trace.TraceAudit.Fit;
import exactrl.audit.trace.TraceAudit.Mismatch;
import exactrl.audit.trace.TraceAudit.Mismatches;
import exactrl.audit.trace.TraceAudit.Worst;
import exactrl.imed.Variant;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.Report;
import exactrl.report.page.Page;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What {@code audit} found in a trace: the verdict, each kind of fault, then what was not judged.
 */
public record TraceReport(String name, TraceAudit audit) implements Report {
  private static final int STEPS_SHOWN = 5;

  @Override
  public String text() {
    Fit fit = audit.fit();
    Coverage coverage = audit.coverage();
    String text =
        name
            + ": "
            + verdict()
            + " ("
            + Text.count(coverage.steps(), "step")
            + ", "
            + String.format(Locale.ROOT, "%,d", coverage.planned())
            + " planned).\n"
            + bestVariant()
            + "\n"
            + row("wrong actions", steps(fit.wrongActions().steps()))
            + details(fit.wrongActions(), TraceReport::wrongAction);
    if (coverage.withIndex() > 0) {
      text +=
          row("broken ties", steps(audit.brokenTies().steps()))
              + details(audit.brokenTies(), TraceReport::brokenTie)
              + row("wrong indices", steps(fit.wrongIndices()) + worst(fit.indexError()));
    }
    if (coverage.withPhi() > 0) {
      text += row("wrong phi", steps(audit.wrongPhi()) + worst(audit.phiError()));
    }
    text += row("hit maxIter", steps(audit.capped()));
    if (!fit.undecided().isEmpty()) {
      text += row("undecided", steps(fit.undecided()));
    }
    return text
        + notes().stream().map(note -> "\nNote: " + note).collect(Collectors.joining())
        + (notes().isEmpty() ? "" : "\n");
  }

  @Override
  public JsonObject json() {
    Coverage coverage = audit.coverage();
    JsonObject variants = new JsonObject();
    for (Variant variant : Variant.values()) {
      Fit fit = audit.fit(variant);
      variants.put(
          variant.toString(),
          new JsonObject()
              .put("wrongActions", fit.wrongActions().steps().size())
              .put("wrongIndices", fit.wrongIndices().size())
              .put("maxIndexError", fit.indexError().map(Worst::error)));
    }
    return new JsonObject()
        .put("name", name)
        .put("variant", audit.settings().variant())
        .put("bestVariant", audit.bestVariant())
        .put("steps", coverage.steps())
        .put("planned", coverage.planned())
        .put("withPhi", coverage.withPhi())
        .put("withIndex", coverage.withIndex())
        .put("assumedPhi", coverage.assumed())
        .put("inRationals", coverage.inRationals())
        .put("maxPhiError", audit.phiError().map(Worst::error))
        .put("maxIndexError", audit.fit().indexError().map(Worst::error))
        .put("variants", variants)
        .put("wrongActions", audit.fit().wrongActions().steps())
        .put("brokenTies", audit.brokenTies().steps())
        .put("wrongIndices", audit.fit().wrongIndices())
        .put("wrongPhi", audit.wrongPhi())
        .put("capped", audit.capped())
        .put("undecided", audit.fit().undecided())
        .put("notes", notes());
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(AuditPages.of(this));
  }

  @Override
  public boolean hasFinding() {
    return audit.hasFinding();
  }

  /** What the log lacks, and other limits of the verdict. */
  public List<String> notes() {
    Coverage coverage = audit.coverage();
    List<String> notes = new ArrayList<>();
    if (coverage.planned() == 0) {
      notes.add("no step was planned, so only forced exploration is judged.");
    }
    if (coverage.withIndex() < coverage.planned()) {
      notes.add(
          lacking("index", coverage.withIndex()) + ", so indices and ties are not judged there.");
    }
    if (coverage.withPhi() < coverage.planned()) {
      notes.add(lacking("phi", coverage.withPhi()) + ", so phi is not judged there.");
    }
    if (coverage.assumed() > 0) {
      notes.add(
          "the verdicts on "
              + Text.count(coverage.assumed(), "step")
              + " assume that the program's phi was the double agent's.");
    }
    if (!audit.brokenTies().steps().isEmpty()) {
      notes.add("rounding alone can break or make a tie, even in a correct program in doubles.");
    }
    return notes;
  }

  private String lacking(String field, int logged) {
    return "no "
        + field
        + " is logged at "
        + Text.count(audit.coverage().planned() - (long) logged, "planned step");
  }

  private String verdict() {
    String exact = "exact IMED-RL, variant " + audit.settings().variant();
    if (audit.hasFinding()) {
      return "departs from " + exact;
    }
    return audit.fit().undecided().isEmpty()
        ? "follows " + exact
        : "follows " + exact + ", wherever that could be decided";
  }

  private String bestVariant() {
    Variant best = audit.bestVariant();
    return best == audit.settings().variant()
        ? ""
        : "The variant "
            + best
            + " explains it better, with "
            + Text.count(audit.fit(best).wrongActions().steps().size(), "wrong action")
            + ": try --variant "
            + best
            + ".\n";
  }

  private static String wrongAction(Mismatch mismatch) {
    return "played "
        + mismatch.logged().get(0)
        + ", but may only play "
        + Text.of(mismatch.exact());
  }

  private static String brokenTie(Mismatch mismatch) {
    boolean broke = !mismatch.logged().containsAll(mismatch.exact());
    boolean made = !mismatch.exact().containsAll(mismatch.logged());
    return "q = mu for "
        + Text.of(mismatch.exact())
        + ", but index ln N for "
        + Text.of(mismatch.logged())
        + (broke == made || mismatch.logged().isEmpty()
            ? ""
            : broke ? " (a tie broken)" : " (a tie made)");
  }

  private static String row(String label, String value) {
    return "  " + label + " ".repeat(15 - label.length()) + value + "\n";
  }

  private static String details(Mismatches mismatches, Function<Mismatch, String> words) {
    return mismatches.first().stream()
        .map(
            at -> "    step " + at.step() + ", state " + at.state() + ": " + words.apply(at) + "\n")
        .collect(Collectors.joining());
  }

  private static String steps(List<Integer> steps) {
    String shown =
        steps.stream().limit(STEPS_SHOWN).map(String::valueOf).collect(Collectors.joining(", "));
    return steps.isEmpty()
        ? "none"
        : Text.count(steps.size(), "step")
            + " ("
            + shown
            + (steps.size() > STEPS_SHOWN ? ", ...)" : ")");
  }

  private static String worst(Optional<Worst> worst) {
    return worst
        .map(at -> "; largest error " + Numerals.rough(at.error()) + " at step " + at.step())
        .orElse("");
  }
}
