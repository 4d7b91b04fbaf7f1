package exactrl.report.audit;

import exactrl.audit.trace.Departure;
import exactrl.audit.trace.TraceAudit;
import exactrl.audit.trace.TraceAudit.Coverage;
import exactrl.audit.trace.TraceAudit.Explanation;
import exactrl.audit.trace.TraceAudit.Fit;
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
import java.util.stream.Collectors;

/**
 * What {@code audit} found in a trace: the verdict, each kind of departure, examples, then what was
 * not judged.
 *
 * @param strict whether a fragile step counts as a finding
 */
public record TraceReport(String name, TraceAudit audit, boolean strict) implements Report {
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
            + explanation()
            + "\n"
            + row("wrong actions", steps(Departure.ACTION));
    if (coverage.withIndex() > 0) {
      text +=
          row(
                  "broken ties",
                  steps(Departure.TIE) + worst("they move an index by up to", audit.ties().shift()))
              + row(
                  "wrong indices",
                  steps(Departure.INDEX) + worst("largest error", fit.indexError()));
    }
    if (coverage.withPhi() > 0) {
      text += row("wrong phi", steps(Departure.PHI) + worst("largest error", audit.phiError()));
    }
    text += row("hit maxIter", steps(audit.capped()));
    if (!fit.undecided().isEmpty()) {
      text += row("undecided", steps(fit.undecided()));
    }
    return text
        + TraceExamples.text(audit.examples())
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
              .put("wrongActions", fit.wrongActions().size())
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
        .put("exactTies", audit.ties().exact())
        .put("splitTies", audit.ties().split())
        .put("assumedPhi", coverage.assumed())
        .put("inRationals", coverage.inRationals())
        .put("maxPhiError", audit.phiError().map(Worst::error))
        .put("maxIndexError", audit.fit().indexError().map(Worst::error))
        .put("variants", variants)
        .put("maxTieShift", audit.ties().shift().map(Worst::error))
        .put("wrongActions", audit.steps(Departure.ACTION))
        .put("brokenTies", audit.steps(Departure.TIE))
        .put("wrongIndices", audit.steps(Departure.INDEX))
        .put("wrongPhi", audit.steps(Departure.PHI))
        .put("fragile", audit.fragile())
        .put("examples", audit.examples().stream().map(TraceExamples::json).toList())
        .put("likelyMistake", audit.explanation().map(Explanation::mistake))
        .put("explanation", audit.explanation().map(Explanation::description))
        .put("mistakeVariant", audit.explanation().map(Explanation::variant))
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
    return audit.hasFinding() || (strict && !audit.fragile().isEmpty());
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
    if (!audit.fragile().isEmpty()) {
      notes.add(
          "a correct program in doubles can log a fragile step"
              + (strict ? "." : "; --strict counts it as a finding."));
    }
    if (audit.ties().split() > 0) {
      notes.add(
          "the log keeps a single leader at "
              + audit.ties().split()
              + " of its "
              + Text.count(audit.ties().exact(), "exact tie")
              + (audit.ties().areAllSplit() ? ", too many to put down to rounding." : "."));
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
    if (!audit.fragile().isEmpty()) {
      exact += ", but for " + Text.count(audit.fragile().size(), "fragile step");
    }
    return audit.fit().undecided().isEmpty()
        ? "follows " + exact
        : "follows " + exact + ", wherever that could be decided";
  }

  /** The mistake, and the other variant if the program seems to be that one. */
  private String explanation() {
    Variant judged = audit.settings().variant();
    Optional<Explanation> found = audit.explanation();
    Variant best = found.map(Explanation::variant).orElse(audit.bestVariant());
    String mistake =
        found
            .map(it -> "Likely mistake: " + it.mistake() + ". " + it.description() + "\n")
            .orElse("");
    if (best == judged || !audit.hasFinding()) {
      return mistake;
    }
    String reason = found.isPresent() ? " is the one that it computes" : " explains it better";
    return mistake + "The variant " + best + reason + ": try --variant " + best + ".\n";
  }

  private static String row(String label, String value) {
    return "  " + label + " ".repeat(15 - label.length()) + value + "\n";
  }

  private String steps(Departure kind) {
    List<Integer> wrong = audit.wrong(kind);
    List<Integer> fragile = audit.steps(kind).stream().filter(audit::isFragile).toList();
    if (fragile.isEmpty()) {
      return steps(wrong);
    }
    return (wrong.isEmpty() ? "" : steps(wrong) + ", and ") + steps(fragile, "fragile step");
  }

  private static String steps(List<Integer> steps) {
    return steps(steps, "step");
  }

  private static String steps(List<Integer> steps, String noun) {
    String shown =
        steps.stream().limit(STEPS_SHOWN).map(String::valueOf).collect(Collectors.joining(", "));
    return steps.isEmpty()
        ? "none"
        : Text.count(steps.size(), noun)
            + " ("
            + shown
            + (steps.size() > STEPS_SHOWN ? ", ...)" : ")");
  }

  private static String worst(String what, Optional<Worst> worst) {
    return worst
        .map(at -> "; " + what + " " + Numerals.rough(at.error()) + " at step " + at.step())
        .orElse("");
  }
}
