package exactrl.report.audit;

import exactrl.audit.CallAudit;
import exactrl.audit.Divergence;
import exactrl.audit.OrbitAudit;
import exactrl.audit.OrbitAudit.StepError;
import exactrl.audit.trace.Departure;
import exactrl.audit.trace.TraceAudit;
import exactrl.audit.trace.TraceAudit.ErrorPoint;
import exactrl.numeral.Numerals;
import exactrl.report.page.Figure;
import exactrl.report.page.Figure.Axis;
import exactrl.report.page.Page;
import exactrl.report.page.Series;
import exactrl.report.page.Series.Color;
import exactrl.report.page.Series.Point;
import exactrl.report.page.Series.Style;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pages of {@code audit}: errors against the step, with the flipped decisions marked. */
final class AuditPages {
  /** About as many points as a chart has pixels. */
  private static final int POINTS = 1000;

  /** Above this many ULPs, a linear axis would hide the ordinary errors. */
  private static final double LARGE_ULPS = 1000;

  private AuditPages() {}

  static Page of(OrbitReport report) {
    OrbitAudit audit = report.audit();
    List<Series> series = new ArrayList<>();
    series.add(new Series("masses", Style.LINE, Color.BLUE, peaks(audit, at -> at.mass().ulps())));
    series.add(
        new Series(
            "activation", Style.LINE, Color.GREEN, peaks(audit, at -> at.activation().ulps())));
    List<Divergence> findings = audit.findings(report.strict());
    for (Divergence found : audit.divergences()) {
      Color color = findings.contains(found) ? color(found.kind()) : Color.GREY;
      series.add(marks(label(found.kind()), color, found.steps(), found.count(), audit.steps()));
    }
    double worst =
        Math.max(audit.worstMass().mass().ulps(), audit.worstActivation().activation().ulps());
    String caption =
        "How far the orbit in doubles is from the exact one, in ULPs of the largest mass. "
            + (audit.divergences().isEmpty()
                ? "No decision flips."
                : "Marks show the steps at which doubles decide otherwise; grey ones are only notes.")
            + (audit.steps() >= POINTS ? " Each point is the worst of its stretch." : "")
            + (Double.isFinite(worst) ? "" : " Infinite errors are not drawn.");
    return new Page(
        "audit",
        audit.bandit().name(),
        List.of(
            new Figure("Error against step", caption, Axis.whole("step"), ulps(worst), series)));
  }

  static Page of(TraceReport report) {
    TraceAudit audit = report.audit();
    int steps = audit.coverage().steps();
    List<Series> series =
        List.of(
            errors("phi", Color.BLUE, audit, ErrorPoint::phi),
            errors("index", Color.GREEN, audit, ErrorPoint::index),
            marks("wrong action", Color.RED, audit.wrong(Departure.ACTION), steps),
            marks("broken tie", Color.ORANGE, audit.wrong(Departure.TIE), steps),
            marks("wrong index", Color.PURPLE, audit.wrong(Departure.INDEX), steps),
            marks("wrong phi", Color.BLACK, audit.wrong(Departure.PHI), steps),
            marks("fragile", Color.SKY, audit.fragile(), steps),
            marks("undecided", Color.GREY, audit.fit().undecided(), steps));
    String caption =
        "The largest absolute error of the logged values in each stretch of steps; errors that are 0,"
            + " infinite or not logged are not drawn. Marks show where the log parts from exact"
            + " arithmetic, or could not be judged.";
    return new Page(
        "audit",
        report.name(),
        List.of(
            new Figure(
                "Error against step",
                caption,
                Axis.whole("step"),
                Axis.log("absolute error"),
                series)));
  }

  static Page of(VectorsReport report) {
    Map<String, List<CallAudit>> calls =
        report.calls().stream()
            .collect(
                Collectors.groupingBy(
                    call -> call.definition().name(), TreeMap::new, Collectors.toList()));
    List<List<CallAudit>> groups = List.copyOf(calls.values());
    Axis definitions = Axis.categories("", List.copyOf(calls.keySet()));
    Predicate<CallAudit> isFinding = call -> call.isFinding(report.strict());
    Predicate<CallAudit> diverges = call -> call.comparison().diverges();
    Figure decisions =
        new Figure(
            "Flipped decisions",
            "The cases of each definition, by whether doubles decide as exact arithmetic does.",
            Axis.whole("cases"),
            definitions,
            List.of(
                counts("flipped", Color.RED, groups, isFinding),
                counts(
                    "a sum misses 1 (note)", Color.GREY, groups, diverges.and(isFinding.negate())),
                counts("same decisions", Color.SKY, groups, diverges.negate())));
    double worst =
        report.calls().stream().mapToDouble(call -> call.comparison().ulps()).max().orElse(0);
    Figure errors =
        new Figure(
            "Rounding errors",
            "A dot for each case with an error above 0, in ULPs of its result's largest entry.",
            ulps(worst),
            definitions,
            List.of(
                cases("same decisions", Color.BLUE, groups, isFinding.negate()),
                cases("flipped", Color.RED, groups, isFinding)));
    return new Page("audit", report.name(), List.of(decisions, errors));
  }

  private static Series counts(
      String name, Color color, List<List<CallAudit>> groups, Predicate<CallAudit> which) {
    List<Point> points =
        IntStream.range(0, groups.size())
            .mapToObj(i -> new Point((double) groups.get(i).stream().filter(which).count(), i))
            .toList();
    return new Series(name, Style.STACK, color, points);
  }

  private static Series cases(
      String name, Color color, List<List<CallAudit>> groups, Predicate<CallAudit> which) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      for (CallAudit call : groups.get(i)) {
        double ulps = call.comparison().ulps();
        if (which.test(call) && ulps > 0) {
          points.add(new Point(ulps, i, call.id() + ": " + Numerals.rough(ulps) + " ULPs"));
        }
      }
    }
    return new Series(name, Style.DOTS, color, points);
  }

  private static Series errors(
      String name, Color color, TraceAudit audit, ToDoubleFunction<ErrorPoint> error) {
    return new Series(
        name,
        Style.DOTS,
        color,
        audit.errors().stream().map(at -> new Point(at.step(), error.applyAsDouble(at))).toList());
  }

  private static Axis ulps(double worst) {
    return worst > LARGE_ULPS ? Axis.log("error in ULPs") : Axis.linear("error in ULPs");
  }

  /** The worst step of each stretch, so that thinning a long orbit hides no spike. */
  private static List<Point> peaks(OrbitAudit audit, ToDoubleFunction<StepError> error) {
    int stretch = audit.steps() / POINTS + 1;
    return audit.errors().stream()
        .collect(
            Collectors.groupingBy(at -> at.step() / stretch, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(some -> Collections.max(some, Comparator.comparingDouble(error)))
        .map(worst -> new Point(worst.step(), error.applyAsDouble(worst)))
        .toList();
  }

  private static Series marks(String name, Color color, List<Integer> steps, int lastStep) {
    return marks(name, color, steps, steps.size(), lastStep);
  }

  /** The first of the steps in each stretch. They stand for {@code count} in all. */
  private static Series marks(
      String name, Color color, List<Integer> steps, int count, int lastStep) {
    int stretch = lastStep / POINTS + 1;
    List<Point> points =
        IntStream.range(0, steps.size())
            .filter(i -> i == 0 || steps.get(i - 1) / stretch != steps.get(i) / stretch)
            .mapToObj(i -> new Point(steps.get(i), 0, "step " + steps.get(i)))
            .toList();
    return new Series(name + " (" + Text.count(count, "step") + ")", Style.MARKS, color, points);
  }

  private static String label(Divergence.Kind kind) {
    return switch (kind) {
      case ORDER -> "order flips";
      case REGION -> "region flips";
      case DEGENERACY -> "degeneracy flips";
      case SIGN -> "sign flips";
      case SUM -> "sum misses 1";
    };
  }

  private static Color color(Divergence.Kind kind) {
    return switch (kind) {
      case ORDER, SUM -> Color.BLACK;
      case REGION -> Color.RED;
      case DEGENERACY -> Color.ORANGE;
      case SIGN -> Color.PURPLE;
    };
  }
}
