package exactrl.audit.trace;

import exactrl.audit.trace.TraceAudit.Fit;
import exactrl.field.Vector;
import exactrl.imed.Choice;
import exactrl.imed.TraceStep;
import java.util.BitSet;
import java.util.List;

/** Judges a log's actions and indices as those of one variant. */
final class FitTally {
  private final BitSet wrongActions = new BitSet();
  private final ErrorTally indexErrors = new ErrorTally();
  private final BitSet undecided = new BitSet();

  void judgeAction(int number, TraceStep step, Choice allowed) {
    if (!allowed.actions().contains(step.action())) {
      wrongActions.set(number);
    } else if (allowed.undecided()) {
      leaveUndecided(number);
    }
  }

  void leaveUndecided(int number) {
    undecided.set(number);
  }

  /** Returns the largest error. */
  double judgeIndices(int number, Vector<Double> logged, List<Double> exact) {
    double largest = 0;
    boolean tooLarge = false;
    for (int action = 0; action < logged.size(); action++) {
      largest = Math.max(largest, TraceAudit.distance(logged.get(action), exact.get(action)));
      tooLarge |= TraceAudit.isIndexOff(logged.get(action), exact.get(action));
    }
    indexErrors.add(number, largest, tooLarge);
    return largest;
  }

  boolean hasWrongAction(int number) {
    return wrongActions.get(number);
  }

  boolean hasWrongIndex(int number) {
    return indexErrors.isTooLarge(number);
  }

  Fit result() {
    return new Fit(
        wrongActions.stream().boxed().toList(),
        indexErrors.tooLarge(),
        indexErrors.worst(),
        undecided.stream().boxed().toList());
  }
}
