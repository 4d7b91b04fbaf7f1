package exactrl.report.page;

import exactrl.io.document.JsonObject;
import java.util.List;

/**
 * Points that are drawn alike. Series of one name share an entry in the legend.
 *
 * @param name empty for none in the legend
 */
public record Series(String name, Style style, Color color, List<Point> points) {
  /** How the points are drawn. */
  public enum Style {
    LINE,
    DASHED,
    /** A line with a dot at each point. */
    DOTTED,
    /** A thin line, as one of many orbits. */
    TRAIL,
    DOTS,
    RINGS,
    STARS,
    /** Three points: a bar's lower end, a dot, and the upper end. */
    ERROR_BAR,
    /** Triangles that point down, from a value that is only an upper end. */
    CEILINGS,
    /** A filled polygon. */
    AREA,
    BARS,
    /** Bars on top of one another. */
    STACK,
    /** A lane of marks above the plot, which use x alone. */
    MARKS,
    /** Each point's note, written at it. */
    LABELS
  }

  /** Colours that stay apart under the common kinds of colour blindness. */
  public enum Color {
    BLUE,
    ORANGE,
    GREEN,
    PURPLE,
    SKY,
    RED,
    BLACK,
    GREY;

    private static final List<Color> ALL = List.of(values());

    public static Color at(int index) {
      return ALL.get(index % ALL.size());
    }
  }

  /** A point, and what its tooltip says in place of its coordinates, if anything. */
  public record Point(double x, double y, String note) {
    public Point(double x, double y) {
      this(x, y, "");
    }
  }

  JsonObject json() {
    return new JsonObject()
        .put("name", name)
        .put("style", style)
        .put("color", color)
        .put(
            "points",
            points.stream()
                .filter(point -> Double.isFinite(point.x()) && Double.isFinite(point.y()))
                .map(point -> List.of(point.x(), point.y(), point.note()))
                .toList());
  }
}
