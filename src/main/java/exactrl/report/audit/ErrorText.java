package exactrl.report.audit;

import exactrl.audit.Comparison;
import exactrl.audit.RoundingError;
import exactrl.catalog.Exactly;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.ExactReal;
import exactrl.field.Flip;
import exactrl.field.Shadow;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.text.Text;
import java.util.function.Function;

/** Rounding errors and flipped comparisons, as the audits word them. */
final class ErrorText {
  private ErrorText() {}

  static String text(RoundingError error) {
    if (error.absolute() == 0) {
      return "none";
    }
    if (Double.isInfinite(error.absolute())) {
      return "unbounded: doubles give no finite number";
    }
    // Against an exact 0, the unit in the last place says nothing.
    boolean inUlps = error.ulp() > Double.MIN_VALUE;
    double unit = inUlps ? error.ulp() : 1;
    String total =
        inUlps
            ? Numerals.rough(error.ulps()) + " ULP (" + Numerals.rough(error.absolute()) + ")"
            : Numerals.rough(error.absolute());
    return total
        + error
            .split()
            .map(
                split ->
                    "; "
                        + Numerals.rough(split.inputs() / unit)
                        + " from rounding the inputs, "
                        + Numerals.rough(split.arithmetic() / unit)
                        + " from the arithmetic")
            .orElse("");
  }

  /** Two indented lines: a result exactly, and in doubles. */
  static String results(Object exact, Value<Double> approximate) {
    return "  exact   " + Text.of(exact) + "\n  double  " + Text.of(approximate) + "\n";
  }

  /** The line that goes below them; empty if there are no numbers. */
  static String errorLine(Comparison comparison) {
    return comparison.error().isEmpty() ? "" : "  error   " + text(comparison) + "\n";
  }

  /** A double that lies inside an enclosure need not be the exact value. */
  static String text(Comparison comparison) {
    RoundingError error = comparison.error().orElseThrow();

    return error.absolute() == 0 && Values.hasEnclosure(comparison.exact())
        ? "none in the digits that are known"
        : text(error);
  }

  static JsonObject json(RoundingError error) {
    JsonObject json = amount(error.absolute(), error).expect("fromInputs", "fromArithmetic");
    error
        .split()
        .ifPresent(
            split ->
                json.put("fromInputs", amount(split.inputs(), error))
                    .put("fromArithmetic", amount(split.arithmetic(), error)));
    return json;
  }

  /** Two indented lines: the comparison exactly, and in doubles. */
  static String text(Flip flip) {
    return text(flip, Exactly::shown);
  }

  /** The same, with each exact number as {@code shown} gives it. */
  static String text(Flip flip, Function<ExactReal, ?> shown) {
    String relation = " " + flip.relation() + " ";
    return "    exactly     "
        + Text.of(shown.apply(flip.left().real()))
        + relation
        + Text.of(shown.apply(flip.right().real()))
        + " is "
        + flip.holdsExactly()
        + ", with margin "
        + Text.of(shown.apply(flip.difference()))
        + "\n"
        + "    in doubles  "
        + Text.of(flip.left().approximate())
        + relation
        + Text.of(flip.right().approximate())
        + " is "
        + !flip.holdsExactly()
        + "\n";
  }

  static JsonObject json(Flip flip) {
    return new JsonObject()
        .put("left", json(flip.left()))
        .put("relation", flip.relation())
        .put("right", json(flip.right()))
        .put("holdsExactly", flip.holdsExactly())
        .put("margin", Exactly.shown(flip.difference()));
  }

  private static JsonObject json(Shadow operand) {
    return new JsonObject()
        .put("exact", Exactly.shown(operand.real()))
        .put("double", operand.approximate());
  }

  private static JsonObject amount(double absolute, RoundingError error) {
    return new JsonObject().put("ulps", absolute / error.ulp()).put("absolute", absolute);
  }
}
