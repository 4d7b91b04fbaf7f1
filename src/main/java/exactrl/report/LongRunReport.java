package exactrl.report;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.attractor.Continuum;
import exactrl.analysis.attractor.Cycle;
import exactrl.analysis.attractor.Dynamics;
import exactrl.analysis.attractor.FixedPoint;
import exactrl.catalog.standard.Reasons;
import exactrl.field.Vector;
import exactrl.io.document.JsonObject;
import exactrl.linalg.Stability;
import exactrl.numeral.Approximation;
import exactrl.numeral.Numerals;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** A bandit's fixed points and cycles. The text shows as many as fit a screen. */
record LongRunReport(BanditAnalysis analysis) {
  private static final int LINES = 12;
  private static final int SETS_SHOWN = 3;
  private static final int PERIOD_SHOWN = 3;

  String text() {
    Dynamics dynamics = analysis.dynamics();
    List<FixedPoint> points = dynamics.fixedPoints();
    List<Cycle> cycles = dynamics.cycles();
    StringBuilder text = new StringBuilder(continua(dynamics.continua()));
    list(
        text,
        points.size(),
        i -> describe(points.size() == 1 ? "" : " " + i, points.get(i)),
        cycles.isEmpty() ? LINES : LINES / 2,
        "more fixed point");
    list(text, cycles.size(), i -> describe(cycles.get(i)), LINES, "more cycle");
    return text.toString();
  }

  /** Appends the first item, and others while the text stays within its lines. */
  private static void list(
      StringBuilder text, int count, IntFunction<String> item, int lines, String noun) {
    for (int i = 0; i < count; i++) {
      String next = item.apply(i);
      if (i > 0 && (text + next).lines().count() > lines) {
        text.append("... and ").append(Text.count(count - i, noun)).append(", listed by --json.\n");
        return;
      }
      text.append(next);
    }
  }

  private static String continua(List<Continuum> continua) {
    if (continua.isEmpty()) {
      return "";
    }
    String shown =
        continua.stream()
            .limit(SETS_SHOWN)
            .map(
                set ->
                    set.dimension() == 1
                        ? "the segment from "
                            + set.vertices().get(0)
                            + " to "
                            + set.vertices().get(1)
                        : "a set of dimension "
                            + set.dimension()
                            + " with vertices "
                            + Text.of(set.vertices()))
            .collect(Collectors.joining("; "));
    return Text.wrap(
        "Infinitely many fixed points: " + shown + (continua.size() > SETS_SHOWN ? "; ..." : "."));
  }

  private String describe(String number, FixedPoint point) {
    String region =
        point.region().isPresent()
            ? "the region of state " + analysis.bandit().labels().state(point.region().getAsInt())
            : "no region";
    return Text.wrap("Fixed point" + number + ": " + mass(point.mass(), point.radius()))
        + Text.wrap(
            "  In "
                + region
                + ", "
                + point
                    .stability()
                    .map(LongRunReport::stability)
                    .orElse(
                        point.nonDegenerate() ? "non-degenerate, stability unknown" : "degenerate")
                + earnings(reward(point))
                + ".");
  }

  private static String stability(Stability verdict) {
    return verdict instanceof Stability.Stable stable
        ? "non-degenerate, stable (C = "
            + Numerals.compact(stable.c())
            + ", rho = "
            + VerdictReport.rate(stable.rho()).replaceAll("[()]", "")
            + ")"
        : "non-degenerate, unstable";
  }

  private String describe(Cycle cycle) {
    String points =
        cycle.points().stream()
            .limit(cycle.period() > PERIOD_SHOWN ? 1 : PERIOD_SHOWN)
            .map(
                point ->
                    Text.wrap(
                        "  "
                            + mass(point, BigRational.ZERO)
                            + (cycle.period() > PERIOD_SHOWN ? ", ..." : "")))
            .collect(Collectors.joining());
    return Text.wrap(
            "Cycle of period "
                + cycle.period()
                + cycle
                    .stable()
                    .map(stable -> stable ? ", attracting" : ", not attracting")
                    .orElse("")
                + earnings(cycle.reward().map(Approximation::exactly))
                + ":")
        + points;
  }

  private String earnings(Optional<Approximation> reward) {
    return reward
        .map(
            earned ->
                "; earns "
                    + analysis.accuracy().show(earned)
                    + analysis.loss(earned).map(LongRunReport::shortfall).orElse(""))
        .orElse("");
  }

  private static String shortfall(Approximation loss) {
    if (EXACT.less(loss.radius(), loss.centre().abs())) {
      return ", " + Numerals.compact(loss) + " below the LP bound";
    }
    return loss.isExact() ? ", the LP bound" : ", the LP bound to the digits shown";
  }

  private String mass(Vector<BigRational> mass, BigRational radius) {
    return Text.of(
        Approximation.each(mass.toList(), radius).stream().map(analysis.accuracy()::show).toList());
  }

  private static Optional<Approximation> reward(FixedPoint point) {
    return point.reward().map(reward -> new Approximation(reward, point.radius()));
  }

  JsonObject json() {
    Dynamics dynamics = analysis.dynamics();
    return new JsonObject()
        .put("fixedPoints", dynamics.fixedPoints().stream().map(LongRunReport::fields).toList())
        .put("continua", dynamics.continua().stream().map(LongRunReport::fields).toList())
        .put("cycles", dynamics.cycles().stream().map(this::fields).toList());
  }

  private static JsonObject fields(FixedPoint point) {
    JsonObject json =
        new JsonObject()
            .put("mass", Approximation.each(point.mass().toList(), point.radius()))
            .put("region", boxed(point.region()))
            .put("nonDegenerate", point.nonDegenerate())
            .put("stable", point.stability().map(Stability::isStable))
            .expect("C", "rho", "whyUnstable");
    if (point.stability().orElse(null) instanceof Stability.Stable stable) {
      json.put("C", stable.c()).put("rho", stable.rho());
    } else {
      json.put("whyUnstable", point.stability().map(it -> Reasons.of(it).text()));
    }
    return json.put("reward", reward(point));
  }

  private static JsonObject fields(Continuum continuum) {
    return new JsonObject()
        .put("vertices", continuum.vertices())
        .put("dimension", continuum.dimension())
        .put("region", boxed(continuum.region()));
  }

  private JsonObject fields(Cycle cycle) {
    return new JsonObject()
        .put("points", cycle.points())
        .put("stable", cycle.stable())
        .put("reward", cycle.reward())
        .put("loss", analysis.loss(cycle));
  }

  private static Optional<Integer> boxed(OptionalInt region) {
    return region.stream().boxed().findFirst();
  }
}
