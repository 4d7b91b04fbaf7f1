package exactrl.report;

import exactrl.Labels;
import exactrl.analysis.index.Priority;
import exactrl.io.document.JsonObject;
import exactrl.report.text.Text;
import java.util.List;

/** Which priority a bandit runs under, where it came from, and its ties. */
public record PriorityReport(Priority priority, Labels labels) implements Report {
  @Override
  public String text() {
    String source =
        switch (priority.source()) {
          case GIVEN -> "as given";
          case WHITTLE -> "by Whittle index";
          case LP -> "by the LP order, for want of Whittle indices";
          case ARBITRARY -> "by state, since every order gives the same map";
        };
    String line =
        "Priority " + source + ": serves " + Text.of(labels.states(priority.order())) + ".\n";
    if (priority.ties().isEmpty()) {
      return line;
    }
    List<List<String>> ties = priority.ties().stream().map(labels::states).toList();
    return line
        + "  States "
        + Text.of(ties.size() == 1 ? ties.get(0) : ties)
        + (priority.tiesBroken()
            ? " tie; the lower state is served first.\n"
            : " tie, so the map can overspend; --break-ties serves the lower first.\n");
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("priority", priority.values())
        .put("prioritySource", priority.source())
        .put("priorityOrder", priority.order())
        .put("ties", priority.ties())
        .put("tiesBroken", priority.tiesBroken());
  }

  @Override
  public boolean hasFinding() {
    return false;
  }
}
