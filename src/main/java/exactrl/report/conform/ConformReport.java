package exactrl.report.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.catalog.Mistake;
import exactrl.catalog.Value;
import exactrl.conform.Cause;
import exactrl.conform.Conformance;
import exactrl.conform.Finding;
import exactrl.conform.Request;
import exactrl.conform.Response;
import exactrl.conform.Tally;
import exactrl.field.Fields;
import exactrl.io.document.JsonObject;
import exactrl.io.json.Json;
import exactrl.io.process.LineClient;
import exactrl.report.Report;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code conform} found: a line for each definition and cause, their smallest cases, the
 * verdict.
 */
public record ConformReport(Conformance result) implements Report {
  private static final int LONGEST_MESSAGE = 300;

  @Override
  public String text() {
    StringBuilder text = new StringBuilder();
    for (Tally tally : result.definitions()) {
      if (tally.status() == Tally.Status.NOT_RUN) {
        continue;
      }
      text.append(
          String.format(
                      Locale.ROOT, "%-9s %-25s %s", word(tally), tally.definition(), counts(tally))
                  .stripTrailing()
              + "\n");
      Stream.concat(tally.causes().stream().map(ConformReport::summary), whyUnasked(tally).stream())
          .forEach(line -> text.append(" ".repeat(12) + line + "\n"));
    }
    for (Tally tally : result.definitions()) {
      tally.smallestFragile().ifPresent(found -> text.append("\nFragile: " + describe(found)));
      tally.smallestUndecided().ifPresent(found -> text.append("\nUndecided: " + describe(found)));
    }
    result.definitions().stream()
        .flatMap(tally -> tally.causes().stream())
        .sorted(Comparator.comparing(cause -> cause.proper() == 0))
        .forEach(cause -> text.append("\nFailure: " + describe(cause.smallest())));
    result.breakdown().ifPresent(found -> text.append("\nFailure: " + describe(found)));
    return text + "\n" + verdict() + "\n";
  }

  /** What keeps a definition from passing, with the smallest cases, and why any were not asked. */
  public String details(Tally tally, Function<Hint, String> wording) {
    return Stream.of(
            tally.causes().stream().map(c -> summary(c) + ": " + describe(c.smallest(), wording)),
            result.breakdownAt(tally.definition()).map(at -> describe(at, wording)).stream(),
            tally.smallestUndecided().map(at -> "Undecided: " + describe(at, wording)).stream(),
            whyUnasked(tally).stream())
        .flatMap(Function.identity())
        .collect(Collectors.joining("\n"));
  }

  private static Optional<String> whyUnasked(Tally tally) {
    return tally.unasked().stream().findFirst().map(reason -> "not asked, because " + reason);
  }

  /** Such as "9 like zero-over-zero", or "2 errors". */
  private static String summary(Cause cause) {
    String what =
        switch (cause.symptom()) {
          case WRONG_VALUE -> "wrong value";
          case NAN -> "NaN";
          case ERROR -> "error";
          case DECLINED -> "declined case";
        };
    return cause
            .smallest()
            .likelyMistake()
            .map(mistake -> cause.count() + " like " + mistake.id())
            .orElse(Text.count(cause.count(), what))
        + (cause.proper() == 0 ? ", none on a proper model" : "");
  }

  private static String describe(Finding finding) {
    return describe(finding, Flags::advice);
  }

  /** One finding on a few lines: the call, both values, and the likely mistake. */
  private static String describe(Finding finding, Function<Hint, String> wording) {
    Request request = finding.request();
    StringBuilder text =
        new StringBuilder(request.definition().name() + ", from " + finding.origin() + "\n");
    text.append(row("args", Json.line(request.asSent())));
    text.append(row("expected", shown(finding.expected(), request)));
    if (finding.actual() instanceof Response.Given given) {
      text.append(row("actual", shown(given.value(), request)));
    } else if (finding.actual() instanceof Response.Refused refused) {
      text.append(row("error", cut(refused.message())));
    }
    if (finding.actual() instanceof Response.Broken broken) {
      text.append(row("actual", "the implementation " + broken.reason()));
      text.append(row("stderr", broken.stderr()));
    } else {
      text.append(row("note", reason(finding, wording)));
    }
    finding
        .likelyMistake()
        .ifPresent(m -> text.append(row("likely", m.id() + "\n" + m.description())));
    return text.toString();
  }

  /** A definition's answers by their verdicts, such as "3 wrong, 197 right". */
  public static String counts(Tally tally) {
    List<String> parts = new ArrayList<>();
    count(parts, tally.failed(), "wrong");
    count(parts, tally.passed(), "right");
    count(parts, tally.fragile(), "fragile");
    count(parts, tally.undecided(), "undecided");
    count(parts, tally.unsupported(), "unsupported");
    count(parts, tally.unanswered(), "unanswered");
    count(parts, tally.unasked().size(), "not asked");
    return (parts.isEmpty() ? "no cases" : String.join(", ", parts))
        + (tally.omitted().isEmpty() ? "" : "; left out: " + String.join(", ", tally.omitted()));
  }

  /** The last line of the text. */
  public String verdict() {
    List<String> parts = new ArrayList<>();
    count(parts, result.count(Tally.Status.FAILED), "failed");
    count(parts, result.count(Tally.Status.UNDECIDED), "undecided");
    count(parts, result.count(Tally.Status.PASSED), "passed");
    count(parts, result.count(Tally.Status.SKIPPED), "skipped");
    count(parts, result.count(Tally.Status.NOT_RUN), "not run");
    String totals = "of " + Text.count(result.definitions().size(), "definition") + ", ";
    return opening() + totals + String.join(", ", parts) + " (seed " + result.suite().seed() + ").";
  }

  private String opening() {
    if (result.passed()) {
      return "Passed: ";
    } else if (result.skippedAll()) {
      return "Not passed, as nothing was supported: ";
    }
    return result.failures().isEmpty() ? "Not passed, as some answers are undecided: " : "Failed: ";
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("passed", result.passed())
        .put("field", result.suite().profile().dyadic() ? "double" : "exact")
        .put("profile", result.suite().profile().proper() ? "proper" : "any")
        .put("variant", result.suite().words().get("variant"))
        .put("seed", result.suite().seed())
        .put("definitions", result.definitions().stream().map(ConformReport::json).toList())
        .put("failures", result.failures().stream().map(ConformReport::json).toList())
        .put("fragile", examples(Tally::smallestFragile))
        .put("undecided", examples(Tally::smallestUndecided))
        .putIfPresent("breakdown", result.breakdown().map(Finding::reason));
  }

  @Override
  public boolean hasFinding() {
    return !result.passed();
  }

  private List<JsonObject> examples(Function<Tally, Optional<Finding>> smallest) {
    return result.definitions().stream()
        .flatMap(tally -> smallest.apply(tally).stream())
        .map(ConformReport::json)
        .toList();
  }

  private static JsonObject json(Tally tally) {
    return new JsonObject()
        .put("definition", tally.definition())
        .put("status", tally.status())
        .put("passed", tally.passed())
        .put("fragile", tally.fragile())
        .put("undecided", tally.undecided())
        .put("failed", tally.failed())
        .put("unsupported", tally.unsupported())
        .put("unanswered", tally.unanswered())
        .put("unasked", tally.unasked().size())
        .putIfPresent("whyUnasked", tally.unasked().stream().findFirst())
        .put("omitted", tally.omitted())
        .put("causes", tally.causes().stream().map(ConformReport::json).toList());
  }

  private static JsonObject json(Cause cause) {
    return new JsonObject()
        .put("count", cause.count())
        .put("proper", cause.proper())
        .put("symptom", cause.symptom())
        .putIfPresent("likelyMistake", cause.smallest().likelyMistake().map(Mistake::id))
        .put("smallest", json(cause.smallest()));
  }

  private static JsonObject json(Finding finding) {
    Request request = finding.request();
    JsonObject json =
        new JsonObject()
            .put("definition", request.definition().name())
            .put("args", LineClient.arguments(request))
            .put("expected", finding.expected())
            .put(
                "actual",
                finding.actual() instanceof Response.Given given
                    ? in(request, given.value())
                    : null);
    if (finding.actual() instanceof Response.Refused refused) {
      json.put("error", refused.message());
    } else if (finding.actual() instanceof Response.Broken broken) {
      json.put("stderr", broken.stderr());
    }
    return json.putIfPresent(
            "reason", Optional.of(reason(finding, Flags::advice)).filter(why -> !why.isEmpty()))
        .putIfPresent("likelyMistake", finding.likelyMistake().map(Mistake::id))
        .putIfPresent("explanation", finding.likelyMistake().map(Mistake::description))
        .put("origin", finding.origin());
  }

  /** A hint ends the reason's first line. */
  private static String reason(Finding finding, Function<Hint, String> wording) {
    List<String> lines = new ArrayList<>(List.of(finding.reason().split("\n", 2)));
    finding.hint().ifPresent(hint -> lines.set(0, lines.get(0) + "; " + wording.apply(hint)));
    return String.join("\n", lines);
  }

  private static Value<?> in(Request request, Value<BigRational> value) {
    return request.inDoubles() ? withoutEqualBounds(Value.in(Fields.DOUBLE, value)) : value;
  }

  /** The bounds of an irrational number mostly round to one double, which then stands for it. */
  private static Value<Double> withoutEqualBounds(Value<Double> value) {
    if (value instanceof Value.Enclosure<Double> bounds && bounds.lo().equals(bounds.hi())) {
      return new Value.Scalar<>(bounds.lo());
    } else if (value instanceof Value.Sequence<Double> sequence) {
      return new Value.Sequence<>(
          sequence.items().stream().map(ConformReport::withoutEqualBounds).toList());
    } else if (value instanceof Value.Struct<Double> struct) {
      Map<String, Value<Double>> members = new LinkedHashMap<>(struct.members());
      members.replaceAll((name, member) -> withoutEqualBounds(member));
      return new Value.Struct<>(members);
    }
    return value;
  }

  /** In full while that is short, as two values may differ in their last digit or entry. */
  private static String shown(Value<BigRational> value, Request request) {
    String whole = Json.line(in(request, value)).replace("\"", "").replaceAll("[,:]", "$0 ");
    return whole.length() <= LONGEST_MESSAGE ? whole : cut(Text.of(in(request, value)));
  }

  private static String cut(String text) {
    return text.length() > LONGEST_MESSAGE ? text.substring(0, LONGEST_MESSAGE) + "..." : text;
  }

  private static String row(String label, String content) {
    return content.isEmpty()
        ? ""
        : String.format(
            Locale.ROOT,
            "  %-9s %s\n",
            label,
            Text.plain(content).replace("\n", "\n" + " ".repeat(12)));
  }

  private static String word(Tally tally) {
    return switch (tally.status()) {
      case PASSED -> "passed";
      case UNDECIDED -> "undecided";
      case FAILED -> "FAILED";
      case SKIPPED -> "skipped";
      case NOT_RUN -> "not run";
    };
  }

  private static void count(List<String> parts, long number, String what) {
    if (number > 0) {
      parts.add(number + " " + what);
    }
  }
}
