package exactrl.audit.trace;

import exactrl.audit.trace.Tallies.ErrorTally;
import exactrl.audit.trace.Tallies.MismatchTally;
import exactrl.audit.trace.TraceAudit.Fit;
import exactrl.audit.trace.TraceAudit.Mismatch;
import exactrl.field.Vector;
import exactrl.imed.Choice;
import exactrl.imed.TraceStep;
import java.util.BitSet;
import java.util.List;

/** Judges a log's actions and indices as those of one variant. */
final class FitTally {
  private final MismatchTally wrongActions = new MismatchTally();
  private final ErrorTally indexErrors = new ErrorTally();
  private final BitSet undecided = new BitSet();

  void judgeAction(int number, TraceStep step, Choice allowed) {
    if (!allowed.actions().contains(step.action())) {
      wrongActions.add(
          new Mismatch(number, step.state(), List.of(step.action()), allowed.actions()));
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
      double expected = exact.get(action);
      double difference = logged.get(action) == expected ? 0 : logged.get(action) - expected;
      double error = Double.isNaN(difference) ? Double.POSITIVE_INFINITY : Math.abs(difference);
      largest = Math.max(largest, error);
      tooLarge |=
          Double.isInfinite(error)
              || error > TraceAudit.INDEX_TOLERANCE * Math.max(1, Math.abs(expected));
    }
    indexErrors.add(number, largest, tooLarge);
    return largest;
  }

  Fit result() {
    return new Fit(
        wrongActions.result(),
        indexErrors.tooLarge(),
        indexErrors.worst(),
        Tallies.list(undecided));
  }
}
