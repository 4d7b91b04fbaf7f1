package exactrl.report.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.analysis.mdp.DiscountedAnalysis;
import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.learn.Learning;
import exactrl.learn.Spread;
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
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The pages of {@code analyze} and {@code learn} on an MDP. */
final class MdpPages {
  private MdpPages() {}

  static Page of(MdpAnalysis analysis) {
    Labels labels = analysis.mdp().labels();
    Figure bias =
        byAction(
            "Bias and policy",
            "What starting in each state is worth beyond the gain, shifted to minimum 0",
            "bias",
            analysis.bias(),
            new PolicyTable(analysis, labels, analysis.policy()));
    List<Figure> figures =
        analysis.commonGain().isPresent()
            ? List.of(bias, gaps(analysis, labels))
            : List.of(
                Figure.perState(
                    "Gain",
                    "The largest long-run reward per step from each state.",
                    "gain",
                    Doubles.nearest(analysis.gain()),
                    labels),
                bias);
    return new Page("analyze", analysis.mdp().name(), figures);
  }

  static Page of(DiscountedAnalysis analysis) {
    Labels labels = analysis.mdp().labels();
    Figure value =
        byAction(
            "Value and policy",
            "The largest expected discounted reward from each state",
            "value",
            analysis.value(),
            new PolicyTable(analysis.stopping(), labels, analysis.policy()));
    return new Page(
        "analyze", analysis.mdp().name(), List.of(value, gaps(analysis.stopping(), labels)));
  }

  static Page of(Learning learning) {
    int runs = learning.experiment().runs();
    List<Series> series =
        runs == 1
            ? List.of(new Series("regret", Style.LINE, Color.BLUE, curve(learning, Spread::mean)))
            : List.of(
                band("all runs", Color.GREY, learning, Spread::min, Spread::max),
                band("10% to 90%", Color.BLUE, learning, Spread::q10, Spread::q90),
                new Series("median", Style.LINE, Color.BLUE, curve(learning, Spread::median)),
                new Series("mean", Style.DASHED, Color.RED, curve(learning, Spread::mean)));
    Figure linear =
        new Figure(
            "Regret",
            "The sum of the played actions' exact optimality gaps, over "
                + Text.count(runs, "run")
                + ".",
            Axis.whole("step"),
            Axis.linear("regret"),
            series);
    Figure logarithmic =
        new Figure(
            "Regret on a log scale of time",
            "Regret that grows like ln T is a straight line here.",
            Axis.log("step"),
            Axis.linear("regret"),
            series);
    return new Page("learn", learning.experiment().mdp().name(), List.of(linear, logarithmic));
  }

  /** A bar for each state. */
  private static Figure byAction(
      String title,
      String meaning,
      String quantity,
      Vector<BigRational> values,
      PolicyTable table) {
    double[] heights = Doubles.nearest(values);
    List<Integer> policy = table.policy();
    List<Series> series = new ArrayList<>();
    for (int action : new TreeSet<>(policy)) {
      List<Point> points =
          IntStream.range(0, heights.length)
              .filter(state -> policy.get(state) == action)
              .mapToObj(state -> new Point(state, heights[state]))
              .toList();
      series.add(
          new Series(
              "action " + table.labels().action(action), Style.BARS, Color.at(action), points));
    }
    return new Figure(
        title,
        meaning + ", in the colour of the policy's action.",
        Axis.states(heights.length, table.labels()),
        Axis.linear(quantity),
        series);
  }

  private static Figure gaps(MdpAnalysis analysis, Labels labels) {
    Map<Integer, List<Point>> byAction = new TreeMap<>();
    for (int state = 0; state < analysis.mdp().ownStates(); state++) {
      double[] gaps = Doubles.nearest(analysis.gaps(state));
      for (int action = 0; action < gaps.length; action++) {
        byAction
            .computeIfAbsent(labels.actionNumber(state, action), number -> new ArrayList<>())
            .add(new Point(state, gaps[action]));
      }
    }
    return new Figure(
        "Optimality gaps",
        "The regret of playing each action once. Optimal actions lie at 0.",
        Axis.states(analysis.mdp().ownStates(), labels),
        Axis.linear("gap"),
        byAction.entrySet().stream()
            .map(
                a ->
                    new Series(
                        "action " + labels.action(a.getKey()),
                        Style.DOTS,
                        Color.at(a.getKey()),
                        a.getValue()))
            .toList());
  }

  private static Series band(
      String name,
      Color color,
      Learning learning,
      ToDoubleFunction<Spread> low,
      ToDoubleFunction<Spread> high) {
    List<Point> outline = new ArrayList<>(curve(learning, high));
    Collections.reverse(outline);
    outline.addAll(curve(learning, low));
    return new Series(name, Style.AREA, color, outline);
  }

  private static List<Point> curve(Learning learning, ToDoubleFunction<Spread> statistic) {
    return learning.checkpoints().stream()
        .map(at -> new Point((double) at.step(), statistic.applyAsDouble(at.regret())))
        .toList();
  }
}
