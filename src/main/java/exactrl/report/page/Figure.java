package exactrl.report.page;

import exactrl.Labels;
import exactrl.io.document.JsonObject;
import java.util.List;
import java.util.stream.IntStream;

/** One chart, in the terms that charts.js draws. */
public record Figure(String title, String caption, Axis x, Axis y, List<Series> series) {
  /**
   * An axis. A log axis leaves out the points that are not positive, and a hidden one is a map's.
   */
  public record Axis(JsonObject json) {
    public static Axis linear(String name) {
      return of("linear", name);
    }

    /** Linear, with ticks at integers only. */
    public static Axis whole(String name) {
      return of("whole", name);
    }

    public static Axis log(String name) {
      return of("log", name);
    }

    /** A point's coordinate is a position in {@code labels}. */
    public static Axis categories(String name, List<String> labels) {
      return new Axis(of("category", name).json().put("labels", labels));
    }

    public static Axis states(int states, Labels labels) {
      return categories("state", IntStream.range(0, states).mapToObj(labels::state).toList());
    }

    public static Axis hidden(double min, double max) {
      return new Axis(of("hidden", "").json().put("min", min).put("max", max));
    }

    private static Axis of(String scale, String name) {
      return new Axis(new JsonObject().put("scale", scale).put("name", name));
    }
  }

  /** A bar for each state. */
  public static Figure perState(
      String title, String caption, String quantity, double[] values, Labels labels) {
    List<Series.Point> points =
        IntStream.range(0, values.length).mapToObj(s -> new Series.Point(s, values[s])).toList();
    return new Figure(
        title,
        caption,
        Axis.states(values.length, labels),
        Axis.linear(quantity),
        List.of(new Series("", Series.Style.BARS, Series.Color.BLUE, points)));
  }

  public JsonObject json() {
    return new JsonObject()
        .put("x", x.json())
        .put("y", y.json())
        .put(
            "series",
            series.stream().filter(one -> !one.points().isEmpty()).map(Series::json).toList());
  }
}
