package exactrl.report;

import static exactrl.field.Fields.DOUBLE;

import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.attractor.Continuum;
import exactrl.analysis.attractor.Cycle;
import exactrl.analysis.attractor.FixedPoint;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.linalg.Stability;
import exactrl.meanfield.MeanFieldMap;
import exactrl.numeral.Numerals;
import exactrl.report.page.Figure;
import exactrl.report.page.Figure.Axis;
import exactrl.report.page.Series;
import exactrl.report.page.Series.Color;
import exactrl.report.page.Series.Point;
import exactrl.report.page.Series.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A three-state bandit's distributions as a triangle, with a state at each corner. */
final class Simplex {
  private static final double HEIGHT = Math.sqrt(3) / 2;
  private static final int STEPS = 60;

  /** Cycles that fit in this share of the triangle's side also get a close-up. */
  private static final double SMALL = 0.2;

  private final BanditAnalysis analysis;
  private final MeanFieldMap<Double> map;
  private final List<Series> series = new ArrayList<>();

  private Simplex(BanditAnalysis analysis) {
    this.analysis = analysis;
    this.map = analysis.bandit().map(DOUBLE);
    addRegions();
    addOrbits();
    analysis.dynamics().continua().forEach(this::addContinuum);
    analysis.dynamics().cycles().forEach(this::addCycle);
    analysis.dynamics().fixedPoints().forEach(this::addFixedPoint);
    series.add(
        new Series(
            "",
            Style.LABELS,
            Color.BLACK,
            List.of(
                new Point(0, -0.035, "state " + analysis.bandit().labels().state(0)),
                new Point(1, -0.035, "state " + analysis.bandit().labels().state(1)),
                new Point(0.5, HEIGHT + 0.03, "state " + analysis.bandit().labels().state(2)))));
  }

  static List<Figure> figures(BanditAnalysis analysis) {
    Simplex simplex = new Simplex(analysis);
    Figure whole =
        simplex.view(
            "The simplex",
            "Each point is a distribution over the three states. In a state's region, the budget runs"
                + " out in that state. Orbits are drawn in doubles; fixed points and cycles are exact.",
            new Point(0.5, HEIGHT / 2),
            1.14);
    return Stream.concat(Stream.of(whole), simplex.closeUp()).toList();
  }

  private Stream<Figure> closeUp() {
    List<Point> points =
        analysis.dynamics().cycles().stream()
            .flatMap(cycle -> cycle.points().stream())
            .map(mass -> point(Doubles.nearest(mass)))
            .toList();
    DoubleSummaryStatistics x = points.stream().mapToDouble(Point::x).summaryStatistics();
    DoubleSummaryStatistics y = points.stream().mapToDouble(Point::y).summaryStatistics();
    double extent = Math.max(x.getMax() - x.getMin(), y.getMax() - y.getMin());
    if (extent <= 0 || extent > SMALL) {
      return Stream.empty();
    }
    return Stream.of(
        view(
            "Around the cycles",
            "The same picture, " + Numerals.rough(2 * extent) + " of the triangle's side across.",
            new Point((x.getMin() + x.getMax()) / 2, (y.getMin() + y.getMax()) / 2),
            2 * extent));
  }

  private Figure view(String title, String caption, Point centre, double width) {
    double height = width * HEIGHT;
    return new Figure(
        title,
        caption,
        Axis.hidden(centre.x() - width / 2, centre.x() + width / 2),
        Axis.hidden(centre.y() - height / 2, centre.y() + height / 2),
        series);
  }

  /** With a ≥ b ≥ c in priority, the lines m(a) = α and m(a) + m(b) = α part the regions. */
  private void addRegions() {
    double alpha = Doubles.nearest(analysis.bandit().alpha());
    Point firstAndSecond = ranked(alpha, 1 - alpha, 0);
    Point firstAndThird = ranked(alpha, 0, 1 - alpha);
    Point secondAndThird = ranked(0, alpha, 1 - alpha);
    addRegion(0, ranked(1, 0, 0), firstAndSecond, firstAndThird);
    addRegion(1, ranked(0, 1, 0), secondAndThird, firstAndThird, firstAndSecond);
    addRegion(2, ranked(0, 0, 1), firstAndThird, secondAndThird);
  }

  private void addRegion(int rank, Point... corners) {
    int state = analysis.indices().priority().order().get(rank);
    series.add(
        new Series(
            "region of state " + analysis.bandit().labels().state(state),
            Style.AREA,
            Color.at(state),
            List.of(corners)));
  }

  private Point ranked(double... byPriority) {
    double[] mass = new double[3];
    for (int rank = 0; rank < mass.length; rank++) {
      mass[analysis.indices().priority().order().get(rank)] = byPriority[rank];
    }
    return point(mass);
  }

  private void addOrbits() {
    for (int state = 0; state < 3; state++) {
      for (double share : new double[] {1, 0.5}) {
        double[] start = new double[3];
        start[state] = share;
        start[(state + 1) % 3] = 1 - share;
        series.add(
            new Series(
                "orbits from the edge", Style.TRAIL, Color.GREY, orbit(Doubles.vector(start))));
      }
    }
    series.add(
        new Series(
            "orbit from the start",
            Style.TRAIL,
            Color.BLUE,
            orbit(DOUBLE.vectorOf(analysis.bandit().mass()))));
  }

  private List<Point> orbit(Vector<Double> start) {
    return Stream.iterate(start, map::apply)
        .limit(STEPS + 1)
        .map(mass -> point(Doubles.toArray(mass)))
        .toList();
  }

  private void addContinuum(Continuum continuum) {
    List<Point> corners =
        continuum.vertices().stream()
            .map(i -> point(Doubles.nearest(analysis.dynamics().fixedPoints().get(i).mass())))
            .toList();
    double x = corners.stream().mapToDouble(Point::x).average().orElse(0);
    double y = corners.stream().mapToDouble(Point::y).average().orElse(0);
    series.add(
        new Series(
            "continuum of fixed points",
            continuum.dimension() == 1 ? Style.LINE : Style.AREA,
            Color.BLACK,
            corners.stream()
                .sorted(Comparator.comparingDouble(p -> StrictMath.atan2(p.y() - y, p.x() - x)))
                .toList()));
  }

  private void addCycle(Cycle cycle) {
    List<Point> loop = new ArrayList<>();
    cycle.points().forEach(mass -> loop.add(point(Doubles.nearest(mass))));
    loop.add(loop.get(0));
    boolean attracts = cycle.stable().orElse(false);
    series.add(
        new Series(
            (attracts ? "stable " : "") + cycle.period() + "-cycle",
            Style.DOTTED,
            attracts ? Color.RED : Color.PURPLE,
            loop));
  }

  private void addFixedPoint(FixedPoint fixed) {
    boolean isStable = fixed.stability().filter(Stability::isStable).isPresent();
    String kind =
        fixed
            .stability()
            .map(known -> isStable ? "stable" : "unstable")
            .orElse(fixed.nonDegenerate() ? "non-degenerate" : "degenerate");
    series.add(
        new Series(
            kind + " fixed point",
            isStable ? Style.STARS : Style.RINGS,
            fixed.nonDegenerate() ? Color.BLACK : Color.ORANGE,
            List.of(point(Doubles.nearest(fixed.mass())))));
  }

  private static Point point(double[] mass) {
    return new Point(
        mass[1] + mass[2] / 2,
        mass[2] * HEIGHT,
        Arrays.stream(mass).mapToObj(Numerals::rough).collect(Collectors.joining(", ", "[", "]")));
  }
}
