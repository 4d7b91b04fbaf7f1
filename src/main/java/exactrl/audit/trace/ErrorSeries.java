package exactrl.audit.trace;

import exactrl.audit.trace.TraceAudit.ErrorPoint;
import java.util.ArrayList;
import java.util.List;

/** Keeps the largest errors of each stretch of steps, and doubles the stretch when it is full. */
final class ErrorSeries {
  private List<ErrorPoint> points = new ArrayList<>();
  private int stretch = 1;

  void add(ErrorPoint point) {
    merge(point);
    while (points.size() > TraceAudit.SERIES_POINTS) {
      List<ErrorPoint> finer = points;
      points = new ArrayList<>();
      stretch *= 2;
      finer.forEach(this::merge);
    }
  }

  List<ErrorPoint> points() {
    return List.copyOf(points);
  }

  private void merge(ErrorPoint point) {
    int last = points.size() - 1;
    if (last < 0 || points.get(last).step() / stretch != point.step() / stretch) {
      points.add(point);
    } else {
      ErrorPoint known = points.get(last);
      points.set(
          last,
          new ErrorPoint(
              known.step(),
              Math.max(known.phi(), point.phi()),
              Math.max(known.index(), point.index())));
    }
  }
}
