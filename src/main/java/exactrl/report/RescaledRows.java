package exactrl.report;

import exactrl.io.JsonObject;
import exactrl.linalg.StochasticRow.Rescaled;
import java.util.List;

/** The rows that an analysis divided by their sums. */
final class RescaledRows {
  private RescaledRows() {}

  /** A line, or nothing if no row was rescaled. */
  static String text(List<Rescaled> rows) {
    List<String> sums = rows.stream().map(row -> row.row() + " by " + Text.of(row.sum())).toList();
    return rows.isEmpty()
        ? ""
        : "Divided " + Text.count(rows.size(), "row") + " to sum to 1: " + Text.of(sums) + ".\n";
  }

  static List<JsonObject> json(List<Rescaled> rows) {
    return rows.stream()
        .map(row -> new JsonObject().put("row", row.row()).put("sum", row.sum()))
        .toList();
  }
}
