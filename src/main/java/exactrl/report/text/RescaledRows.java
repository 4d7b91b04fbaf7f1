package exactrl.report.text;

import exactrl.io.document.JsonObject;
import exactrl.linalg.StochasticRow.Rescaled;
import java.util.List;
import java.util.stream.Collectors;

/** The rows that an analysis divided by their sums. */
public final class RescaledRows {
  private static final int MOST_NAMED = 2;

  private RescaledRows() {}

  /** A line, or nothing if no row was rescaled. */
  public static String text(List<Rescaled> rows) {
    if (rows.isEmpty()) {
      return "";
    }
    String named =
        rows.stream()
            .limit(MOST_NAMED)
            .map(row -> row.row() + " (sum " + Text.of(row.sum()) + ")")
            .collect(Collectors.joining(", "));
    return "Rescaled to sum to 1: "
        + named
        + (rows.size() > MOST_NAMED
            ? ", and " + Text.count(rows.size() - MOST_NAMED, "more row")
            : "")
        + ".\n";
  }

  public static List<JsonObject> json(List<Rescaled> rows) {
    return rows.stream()
        .map(row -> new JsonObject().put("row", row.row()).put("sum", row.sum()))
        .toList();
  }
}
