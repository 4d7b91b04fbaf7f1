package exactrl.meanfield;

import exactrl.Limits;
import exactrl.Stage;
import exactrl.Work;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.List;

/**
 * A chain that is never built as a matrix. A step spreads the law over a tensor of (state, action)
 * choices, and then moves one axis of that tensor at a time.
 */
final class FactoredChain<T> {
  private final int size;
  private final int[] sourceOfChoice;
  private final Vector<T> weightOfChoice;
  private final List<Matrix<T>> axes;

  FactoredChain(int size, int[] sourceOfChoice, Vector<T> weightOfChoice, List<Matrix<T>> axes) {
    this.size = size;
    this.sourceOfChoice = sourceOfChoice;
    this.weightOfChoice = weightOfChoice;
    this.axes = axes;
  }

  /**
   * @param bitsPerStep by which exact numbers can grow
   */
  Vector<T> law(int start, int steps, long bitsPerStep) {
    // Moving an axis about halves the tensor, and holds both the old one and the new.
    double entries = 1.5 * sourceOfChoice.length + size;
    Limits.requireHeap("", "the exact law", entries * Limits.bytesOfEntry(steps * bitsPerStep));
    Vector<T> law = Identity.row(weightOfChoice.field(), size, start);
    try (Stage progress = Work.stage("law", (long) steps * axes.size())) {
      for (int t = 0; t < steps; t++) {
        law = law.select(sourceOfChoice).timesEach(weightOfChoice);
        for (Matrix<T> axis : axes) {
          Work.checkTime();
          law = law.timesAlongFirstAxis(axis);
          progress.accept(1);
        }
      }
    }
    return law;
  }
}
