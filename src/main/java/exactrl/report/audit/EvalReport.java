package exactrl.report.audit;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.audit.CallAudit;
import exactrl.audit.Comparison;
import exactrl.catalog.Reason;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Approximation;
import exactrl.numeral.Digits;
import exactrl.report.Report;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One definition's value, exact and double side by side.
 *
 * @param digits if present, exact numbers are written as decimals
 */
public record EvalReport(CallAudit call, Optional<Reason> reason, Optional<Digits> digits)
    implements Report {
  @Override
  public String text() {
    Comparison comparison = call.comparison();
    return call.definition().name()
        + "\n"
        + ErrorText.results(exact(this::forPeople), comparison.approximate())
        + ErrorText.errorLine(comparison)
        + reason.map(why -> "  why     " + why.text() + "\n").orElse("")
        + (comparison.diverges()
            ? "\n" + (flips() ? "Doubles flip a decision" : "Note") + cause(call)
            : "");
  }

  @Override
  public JsonObject json() {
    Comparison comparison = call.comparison();
    return new JsonObject()
        .put("definition", call.definition().name())
        .putIfPresent("digits", digits)
        .put("exact", digits.isPresent() ? exact(number -> number) : comparison.exact())
        .put("double", comparison.approximate())
        .put("maxUlps", comparison.ulps())
        .put("error", comparison.error().map(ErrorText::json))
        .put("why", reason.map(Reason::text))
        .put("facts", reason.map(Reason::facts))
        .put("divergences", flips() ? List.of(divergence(call)) : List.of())
        .put("notes", comparison.diverges() && !flips() ? List.of(divergence(call)) : List.of());
  }

  /** An exact value that the time limit left open has an exit status of its own. */
  @Override
  public boolean hasFinding() {
    return flips()
        || call.comparison().undecided().filter(why -> !why.endsWith(Deadline.REASON)).isPresent();
  }

  private boolean flips() {
    return call.isFinding(false);
  }

  private Object forPeople(Approximation number) {
    return digits.isPresent() ? digits.get().show(number) : number;
  }

  /** The exact result, with each of its real numbers as {@code shown} gives it. */
  private Object exact(Function<Approximation, Object> shown) {
    return written(call.comparison().exact(), shown);
  }

  private Object written(Value<BigRational> value, Function<Approximation, Object> shown) {
    if (value instanceof Value.Scalar<BigRational> scalar) {
      return shown.apply(Approximation.exactly(scalar.number()));
    } else if (value instanceof Value.Enclosure<BigRational> bounds) {
      BigRational radius = EXACT.divide(EXACT.subtract(bounds.hi(), bounds.lo()), EXACT.of(2));
      return shown.apply(new Approximation(EXACT.add(bounds.lo(), radius), radius));
    } else if (value instanceof Value.Struct<BigRational> struct) {
      Map<String, Object> members = new LinkedHashMap<>();
      struct.members().forEach((name, member) -> members.put(name, written(member, shown)));
      return members;
    } else if (value instanceof Value.Numbers && digits.isEmpty()) {
      // Only the first entries of a long vector are reduced and shown.
      return value;
    }
    return Values.items(value)
        .<Object>map(items -> items.stream().map(item -> written(item, shown)).toList())
        .orElse(value);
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
        .put("cause", call.cause())
        .put("comparison", call.comparison().firstFlip().map(ErrorText::json));
  }
}
