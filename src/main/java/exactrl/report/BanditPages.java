package exactrl.report;

import static exactrl.field.Fields.DOUBLE;

import exactrl.Labels;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.Census;
import exactrl.analysis.attractor.Ugap;
import exactrl.analysis.index.Indexability;
import exactrl.analysis.index.WhittleIndex;
import exactrl.field.Doubles;
import exactrl.meanfield.Bandit;
import exactrl.report.page.Figure;
import exactrl.report.page.Figure.Axis;
import exactrl.report.page.Page;
import exactrl.report.page.Series;
import exactrl.report.page.Series.Color;
import exactrl.report.page.Series.Point;
import exactrl.report.page.Series.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pages of {@code analyze} on a bandit, and on a census of bandits. */
final class BanditPages {
  private static final int STEPS = 60;
  private static final int STATES_SHOWN = 8;

  private BanditPages() {}

  static Page of(BanditAnalysis analysis) {
    List<Figure> figures = new ArrayList<>();
    if (analysis.bandit().states() == 3 && analysis.bandit().classes().isSingle()) {
      figures.addAll(Simplex.figures(analysis));
    }
    GapChart.of(analysis).ifPresent(figures::add);
    figures.add(masses(analysis.bandit()));
    analysis
        .indices()
        .indexability()
        .flatMap(it -> indices(it, analysis.bandit().labels()))
        .ifPresent(figures::add);
    return new Page("analyze", analysis.bandit().name(), figures);
  }

  static Page of(Census census) {
    List<String> families =
        Census.FAMILIES.stream()
            .map(family -> family.states() + " states, " + (family.sparse() ? "sparse" : "dense"))
            .toList();
    Figure verdicts =
        new Figure(
            "Verdicts on the global attractor",
            "Random bandits under their default priority, by family.",
            Axis.whole("models"),
            Axis.categories("", families),
            List.of(
                verdicts(census, Ugap.PROVED, Color.SKY),
                verdicts(census, Ugap.REFUTED, Color.RED),
                verdicts(census, Ugap.UNDECIDED, Color.GREY)));
    return new Page("analyze", "Census with seed " + census.seed(), List.of(verdicts));
  }

  private static Series verdicts(Census census, Ugap verdict, Color color) {
    int[] counts = new int[Census.FAMILIES.size()];
    for (Census.Entry entry : census.entries()) {
      counts[Census.FAMILIES.indexOf(entry.family())] += entry.ugap() == verdict ? 1 : 0;
    }
    return new Series(
        verdict.name().toLowerCase(Locale.ROOT),
        Style.STACK,
        color,
        IntStream.range(0, counts.length).mapToObj(i -> new Point(counts[i], i)).toList());
  }

  private static Figure masses(Bandit bandit) {
    List<double[]> orbit =
        Stream.iterate(DOUBLE.vectorOf(bandit.mass()), bandit.map(DOUBLE)::apply)
            .limit(STEPS + 1)
            .map(Doubles::toArray)
            .toList();
    List<Integer> shown =
        IntStream.range(0, bandit.states())
            .boxed()
            .sorted(Comparator.comparingDouble(state -> -orbit.get(STEPS)[state]))
            .limit(STATES_SHOWN)
            .sorted()
            .toList();
    List<Series> series = new ArrayList<>();
    for (int state : shown) {
      List<Point> points =
          IntStream.rangeClosed(0, STEPS).mapToObj(t -> new Point(t, orbit.get(t)[state])).toList();
      series.add(
          new Series(
              "state " + bandit.labels().state(state),
              Style.LINE,
              Color.at(series.size()),
              points));
    }
    return new Figure(
        "The orbit from the start",
        "The share of the arms in each state under the mean-field map, in doubles."
            + (shown.size() < bandit.states()
                ? " Only the states that end fullest are drawn."
                : ""),
        Axis.whole("step"),
        Axis.linear("mass"),
        series);
  }

  static Optional<Figure> indices(Indexability verdict, Labels labels) {
    return verdict instanceof Indexability.Indexable found
        ? Optional.of(indices(found.indices(), labels))
        : Optional.empty();
  }

  private static Figure indices(List<WhittleIndex> indices, Labels labels) {
    double[] values =
        indices.stream()
            .mapToDouble(index -> index.finite().map(Doubles::nearest).orElse(Double.NaN))
            .toArray();
    return Figure.perState(
        "Whittle indices",
        "The price of activation from which each state is best left passive."
            + (indices.contains(WhittleIndex.INFINITE) ? " An infinite index has no bar." : ""),
        "index",
        values,
        labels);
  }
}
