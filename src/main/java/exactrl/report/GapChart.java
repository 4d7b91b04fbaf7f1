package exactrl.report;

import static exactrl.field.Fields.EXACT;

import exactrl.InvalidInputException;
import exactrl.OutOfTimeException;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.finite.FiniteResult;
import exactrl.analysis.finite.FiniteResult.Method;
import exactrl.analysis.finite.GapLadder;
import exactrl.analysis.finite.GapLadder.Rung;
import exactrl.analysis.finite.Simulation;
import exactrl.field.Doubles;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Placements;
import exactrl.numeral.Numerals;
import exactrl.report.page.Figure;
import exactrl.report.page.Figure.Axis;
import exactrl.report.page.Series;
import exactrl.report.page.Series.Color;
import exactrl.report.page.Series.Point;
import exactrl.report.page.Series.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The gap to the LP bound against the number of arms, on log scales. */
final class GapChart {
  private static final String TITLE = "Gap against the number of arms";

  /** Unless a list of sizes was asked for, the gap is drawn as far as comes almost free. */
  private static final int QUICK_COUNTS = 1000;

  private static final int QUICK_ARMS = 100;

  /** An error bar's reach on each side. */
  private static final int STANDARD_ERRORS = 2;

  private final BanditAnalysis analysis;
  private final List<Point> proved = new ArrayList<>();
  private final List<Point> marks = new ArrayList<>();
  private final List<Series> estimates = new ArrayList<>();

  private GapChart(BanditAnalysis analysis) {
    this.analysis = analysis;
  }

  static Optional<Figure> of(BanditAnalysis analysis) {
    if (analysis.lpBound().isEmpty()) {
      return Optional.empty();
    }
    try {
      List<Rung> rungs = rungs(analysis);
      return rungs.isEmpty() ? Optional.empty() : Optional.of(new GapChart(analysis).draw(rungs));
    } catch (InvalidInputException | OutOfTimeException e) {
      // The analysis stands, so its page must not fail for the sake of one chart.
      Axis none = Axis.log("");
      return Optional.of(
          new Figure(TITLE, "Not drawn: " + e.getMessage() + ".", none, none, List.of()));
    }
  }

  /** The sizes that were asked for; if that is one or none, after a ladder of smaller ones. */
  private static List<Rung> rungs(BanditAnalysis analysis) {
    Bandit bandit = analysis.bandit();
    List<FiniteResult> asked = analysis.finite().results();
    List<Rung> rungs = new ArrayList<>();
    asked.forEach(result -> rungs.add(Rung.of(result).orElseThrow()));
    if (asked.size() <= 1) {
      int end = asked.isEmpty() ? Integer.MAX_VALUE : asked.get(0).arms();
      boolean solved = !asked.isEmpty() && asked.get(0).method() != Method.SIMULATED;
      int top = solved ? end : Math.min(end, quickArms(bandit));
      if (top >= 2 && hasBudget(bandit, top)) {
        GapLadder.upTo(bandit, top).rungs().stream()
            .filter(rung -> rung.arms() < end && hasBudget(bandit, rung.arms()))
            .forEach(rungs::add);
      }
    }
    rungs.sort(Comparator.comparingInt(Rung::arms));
    return rungs;
  }

  private static boolean hasBudget(Bandit bandit, int arms) {
    return !EXACT.less(EXACT.multiply(bandit.alpha(), EXACT.of(arms)), EXACT.one());
  }

  private static int quickArms(Bandit bandit) {
    int states = bandit.states();
    int arms = 0;
    while (arms < QUICK_ARMS && Placements.count(states, arms + 1).doubleValue() <= QUICK_COUNTS) {
      arms++;
    }
    // Where it can, the ladder ends at a size that makes αN whole.
    double unit = GapLadder.wholeArms(bandit).doubleValue();
    return unit <= arms ? arms - arms % (int) unit : arms;
  }

  private Figure draw(List<Rung> rungs) {
    for (Rung rung : rungs) {
      if (rung.method() == Method.SIMULATED) {
        addEstimate(rung);
      } else if (rung.gap() > rung.error()) {
        proved.add(new Point(rung.arms(), rung.gap()));
      } else {
        marks.add(new Point(rung.arms(), rung.gap(), note(rung)));
      }
    }
    List<Series> series = new ArrayList<>();
    series.add(new Series("gap", Style.DOTTED, Color.BLUE, proved));
    series.addAll(estimates);
    series.add(new Series("gap near or below 0", Style.MARKS, Color.GREEN, marks));
    int least = rungs.get(0).arms();
    int most = rungs.get(rungs.size() - 1).arms();
    analysis.dynamics().cycles().stream()
        .filter(cycle -> cycle.stable().orElse(false))
        .flatMap(cycle -> analysis.loss(cycle).stream())
        .map(loss -> Doubles.nearest(loss.centre()))
        .map(loss -> List.of(new Point(least, loss), new Point(most, loss)))
        .forEach(
            level ->
                series.add(new Series("loss on a stable cycle", Style.DASHED, Color.RED, level)));
    return new Figure(TITLE, caption(), Axis.log("arms N"), Axis.log("gap"), series);
  }

  /** A log scale cannot show a bar that reaches 0, so such a bar is drawn as its upper end. */
  private void addEstimate(Rung rung) {
    boolean doubtful =
        analysis.finite().results().stream()
            .anyMatch(
                it ->
                    it instanceof Simulation run
                        && run.arms() == rung.arms()
                        && run.doubt().isPresent());
    String name = doubtful ? "untrusted estimate" : "estimate";
    Color color = doubtful ? Color.GREY : Color.ORANGE;
    double reach = STANDARD_ERRORS * rung.error();
    Point low = new Point(rung.arms(), rung.gap() - reach, note(rung));
    Point middle = new Point(rung.arms(), rung.gap(), note(rung));
    Point high = new Point(rung.arms(), rung.gap() + reach, note(rung));
    if (low.y() > 0) {
      estimates.add(new Series(name, Style.ERROR_BAR, color, List.of(low, middle, high)));
    } else if (high.y() > 0) {
      estimates.add(new Series(name + ", upper end", Style.CEILINGS, color, List.of(high)));
    } else {
      marks.add(middle);
    }
  }

  private static String note(Rung rung) {
    return "arms N "
        + rung.arms()
        + (rung.method() == Method.SIMULATED
            ? ", estimated gap "
                + Numerals.rough(rung.gap())
                + ", standard error "
                + Numerals.rough(rung.error())
            : ", gap " + Numerals.rough(rung.gap()));
  }

  private String caption() {
    return "The LP bound less the priority policy's long-run reward per arm."
        + (estimates.isEmpty()
            ? ""
            : " An estimate is simulated, not proved; its bar reaches two standard errors each way, and a triangle is the upper end of a bar that reaches 0.")
        + (marks.isEmpty()
            ? ""
            : " A mark above the plot is a gap within its error of 0, or one that is negative because αN, or a share of N, is rounded.")
        + (analysis.finite().results().size() > 1
            ? ""
            : " The option --arms takes a list of sizes.");
  }
}
