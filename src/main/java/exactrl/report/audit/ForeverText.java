package exactrl.report.audit;

import exactrl.audit.Forever;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.text.Text;
import java.util.Locale;

/** The verdict of {@code audit --forever}. */
final class ForeverText {
  private static final String DECISION = "no region, degeneracy or sign flips";

  private ForeverText() {}

  static String text(Forever forever) {
    String after =
        forever.lastFlip().isPresent() ? " after " + step(forever.lastFlip().getAsInt()) : "";
    String reach = "up to " + step(forever.steps());
    String why = forever.reason().orElse("");
    String verdict =
        switch (forever.verdict()) {
          case PROVED -> "Proved: " + DECISION + after + ", ever.";
          case HORIZON -> "Proved " + reach + ": " + DECISION + after + ".";
          case UNDECIDED -> "Undecided past " + step(forever.steps()) + ": " + why + ".";
        };
    String error =
        Double.isFinite(forever.maxError())
            ? "  The masses' error stays below "
                + Text.upperBound(forever.maxError(), 3)
                + " (l1 norm) "
                + (forever.verdict() == Forever.Verdict.PROVED ? "at every step" : reach)
                + ".\n"
            : "";
    return "For all time\n"
        + Text.wrap("  " + verdict)
        + error
        + forever
            .drift()
            .map(drift -> Text.wrap("  No further, as " + why + "." + text(drift)))
            .orElse("");
  }

  static JsonObject json(Forever forever) {
    return new JsonObject()
        .put("verdict", forever.verdict())
        .put("lastFlip", forever.lastFlip().isPresent() ? forever.lastFlip().getAsInt() : null)
        .put("steps", forever.steps())
        .put("maxError", forever.maxError())
        .put(
            "drift",
            forever
                .drift()
                .map(
                    drift ->
                        new JsonObject()
                            .put("double", drift.inDoubles())
                            .put("exact", drift.exact())))
        .put("reason", forever.reason());
  }

  private static String text(Forever.Drift drift) {
    return " The total mass drifts by an estimated "
        + Numerals.rough(drift.inDoubles())
        + " a step in doubles, and "
        + Numerals.rough(drift.exact())
        + " exactly.";
  }

  private static String step(long step) {
    return String.format(Locale.ROOT, "step %,d", step);
  }
}
