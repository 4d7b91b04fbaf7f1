package exactrl.report.audit;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.bound.ErrorBound;
import exactrl.bound.ErrorBound.Verdict;
import exactrl.bound.ErrorWitness;
import exactrl.catalog.Value;
import exactrl.field.Doubles;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.Report;
import exactrl.report.text.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Bounds on rounding errors, with their witnesses.
 *
 * @param maxError what every upper bound must be within; without it nothing is a finding
 */
public record BoundReport(List<ErrorBound> bounds, Optional<BigRational> maxError)
    implements Report {
  private static final int DIGITS = 5;

  public BoundReport {
    bounds = List.copyOf(bounds);
  }

  public static BoundReport of(ErrorBound bound) {
    return new BoundReport(List.of(bound), Optional.empty());
  }

  @Override
  public String text() {
    String each = bounds.stream().map(BoundReport::text).collect(Collectors.joining("\n"));
    return each
        + (bounds.size() > 1 ? "\n" + counts() : "")
        + maxError.map(this::outcome).orElse("");
  }

  private static String text(ErrorBound bound) {
    return Text.wrap(bound.name() + ": " + word(bound.verdict()) + ". " + headline(bound))
        + (bound.scope().isEmpty() ? "" : Text.wrap("  over    " + bound.scope()))
        + bound.witness().filter(found -> found.error() > 0).map(BoundReport::text).orElse("")
        + largestTerms(bound);
  }

  /** Those that would show as 0% are left out. */
  private static String largestTerms(ErrorBound bound) {
    StringBuilder lines = new StringBuilder();
    for (ErrorBound.Contribution term : bound.contributions()) {
      long percent = Math.round(100 * (term.amount() / bound.upper()));
      if (percent > 0) {
        lines.append(String.format(Locale.ROOT, "  %5d%%  %s\n", percent, term.source()));
      }
    }
    return lines.isEmpty() ? "" : "  The largest terms of the bound\n" + lines;
  }

  private static String headline(ErrorBound bound) {
    String reason =
        bound
            .reason()
            .map(text -> Character.toUpperCase(text.charAt(0)) + text.substring(1) + ".")
            .orElse("");
    boolean hasLower = bound.lower() > 0 && Double.isFinite(bound.lower());
    String lower = hasLower ? decimal(bound.lower(), RoundingMode.FLOOR) : "";
    if (bound.verdict() == Verdict.INVALID) {
      // The message stays as it is, since it starts with a path.
      return bound.reason().orElse("");
    } else if (bound.verdict() != Verdict.BOUNDED) {
      return reason + (hasLower ? " The worst error is at least " + lower + "." : "");
    } else if (bound.upper() == 0) {
      return "Doubles always agree with the reals.";
    }
    String range = hasLower ? "from " + lower + " to " : "at most ";
    String upper = decimal(bound.upper(), RoundingMode.CEILING);
    return ("The worst error is " + range + upper + ". " + reason).strip();
  }

  private static String text(ErrorWitness witness) {
    return "  at      "
        + witness.arguments().asMap().entrySet().stream()
            .map(argument -> argument.getKey() + " = " + inFull(argument.getValue()))
            .collect(Collectors.joining(", "))
        + "\n"
        + ErrorText.results(witness.exact(), witness.approximate());
  }

  /** A witness's error depends on its last bits, so a lone number is shown whole if it fits. */
  private static String inFull(Value<BigRational> value) {
    if (value instanceof Value.Scalar<BigRational> scalar
        && Numerals.fraction(scalar.number()).length() <= 60) {
      return Numerals.fraction(scalar.number());
    }
    return Text.of(value);
  }

  private static String decimal(double value, RoundingMode direction) {
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(DIGITS, direction));
    return String.format(Locale.ROOT, "%." + (DIGITS - 1) + "e", rounded);
  }

  private String counts() {
    return Stream.of(Verdict.values())
        .filter(verdict -> count(verdict) > 0)
        .map(verdict -> count(verdict) + " " + word(verdict))
        .collect(Collectors.joining(", ", "", ".\n"));
  }

  private long count(Verdict verdict) {
    return bounds.stream().filter(each -> each.verdict() == verdict).count();
  }

  private String outcome(BigRational limit) {
    List<String> failing =
        bounds.stream().filter(each -> !isWithin(each, limit)).map(ErrorBound::name).toList();
    String within = "within " + Numerals.shortest(Doubles.nearest(limit));
    return Text.wrap(
        failing.isEmpty()
            ? "Proved " + within + "."
            : "Not proved " + within + ": " + String.join(", ", failing) + ".");
  }

  private static boolean isWithin(ErrorBound bound, BigRational limit) {
    return bound.verdict() == Verdict.BOUNDED
        && EXACT.lessOrEqual(Doubles.exactly(bound.upper()), limit);
  }

  private static String word(Verdict verdict) {
    return verdict.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public JsonObject json() {
    return new JsonObject().put("bounds", bounds.stream().map(BoundReport::json).toList());
  }

  private static JsonObject json(ErrorBound bound) {
    return new JsonObject()
        .put("name", bound.name())
        .put("verdict", word(bound.verdict()))
        .put("upper", bound.verdict() == Verdict.BOUNDED ? bound.upper() : null)
        .put("lower", bound.witness().map(ErrorWitness::error))
        .put("witness", bound.witness().map(ErrorWitness::arguments).orElse(null))
        .put("reason", bound.reason().orElse(null))
        .put("exact", bound.witness().map(ErrorWitness::exact))
        .put("double", bound.witness().map(ErrorWitness::approximate))
        .put("scope", bound.scope())
        .put(
            "contributions",
            bound.contributions().stream()
                .map(
                    each ->
                        new JsonObject().put("source", each.source()).put("amount", each.amount()))
                .toList());
  }

  @Override
  public boolean hasFinding() {
    return maxError
        .filter(limit -> !bounds.stream().allMatch(each -> isWithin(each, limit)))
        .isPresent();
  }
}
