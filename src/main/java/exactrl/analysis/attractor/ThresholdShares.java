package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Stage;
import exactrl.Work;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.arm.EnclosedClasses;
import exactrl.analysis.arm.Thresholds;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.analysis.enclosed.Precision;
import exactrl.field.Matrix;
import exactrl.linalg.ChainGraph;
import exactrl.meanfield.Bandit;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which regions can hold a fixed point, by the active shares of the {@link Thresholds}. If every
 * closed class of thresholds k and k + 1 has its share on the same side of α, then the region of
 * rank k has none. If each has one closed class for each kind of arm, and they are on opposite
 * sides, it has exactly one, strictly inside.
 */
final class ThresholdShares {
  /** Each costs an inversion, and a model that needs many is left to exact solves. */
  private static final int MOST_STARTS = 8;

  /** Past this many states, finding each threshold's closed classes is itself slow. */
  private static final int MOST_STATES_TO_INSPECT = 512;

  private final Bandit bandit;
  final Thresholds thresholds;

  /** By threshold, the proved sign of its share less α; 0 where none is proved. */
  private final int[] signs;

  ThresholdShares(Bandit bandit) {
    this.bandit = bandit;
    int states = bandit.states();
    Arm arm =
        bandit.rewards().isPresent()
            ? Arm.of(bandit)
            : new Arm(
                Arm.transitionsOf(bandit), EXACT.vector(2 * states, pair -> BigRational.ZERO));
    thresholds = new Thresholds(bandit, arm.byClass(bandit.classes()));
    signs = new int[states + 1];
    try (Stage progress = Work.stage("fixed points", states)) {
      int middle = thresholds.firstGuess();
      walk(middle, -1, progress);
      walk(middle + 1, 1, progress);
    }
  }

  /** The number of thresholds without a sign. */
  long unproved() {
    return Arrays.stream(signs).filter(sign -> sign == 0).count();
  }

  /** Whether the closed region of a rank is proved to hold no fixed point. */
  boolean rulesOut(int rank) {
    return signs[rank] * signs[rank + 1] > 0;
  }

  /** The {@link ModelSize#solveWork} of the thresholds around the regions that are left. */
  long exactWork() {
    int states = bandit.states();
    IntStream left =
        IntStream.rangeClosed(0, states)
            .filter(k -> (k > 0 && !rulesOut(k - 1)) || (k < states && !rulesOut(k)));
    return states > MOST_STATES_TO_INSPECT
        ? left.count() * ModelSize.of(bandit).solveWork()
        : left.mapToLong(this::exactWork).sum();
  }

  /** Only the closed classes are solved, and those of a sparse arm are often small. */
  private long exactWork(int active) {
    Work.checkTime();
    Matrix<BigRational> chain = PiecewiseMap.threshold(bandit, thresholds.ranking(), active);
    return ChainGraph.of(chain).closedClasses().stream()
        .map(closed -> closed.stream().map(chain::row).toList())
        .mapToLong(rows -> ModelSize.ofRows(rows).solveWork())
        .sum();
  }

  /** Finds the signs from one threshold on, up (1) or down (−1). After a doubt it starts afresh. */
  private void walk(int from, int direction, Stage progress) {
    int last = direction > 0 ? bandit.states() : 0;
    int active = from;
    for (int starts = 0; starts < MOST_STARTS && active != last + direction; starts++) {
      try {
        EnclosedClasses policy = thresholds.policy(active, Precision.COARSE);
        signs[active] = policy.compareShare(bandit.alpha());
        while (active != last) {
          // Once the share moves away from α for good, the rest need not be evaluated.
          if (signs[active] == direction && policy.isShareMonotone(direction)) {
            Arrays.fill(signs, Math.min(active, last), Math.max(active, last) + 1, direction);
            return;
          }
          active += direction;
          policy.switchAction(thresholds.ranking().indexAt(direction > 0 ? active - 1 : active));
          signs[active] = policy.compareShare(bandit.alpha());
          progress.accept(1);
        }
        return;
      } catch (Doubt doubt) {
        active += direction;
      }
    }
  }
}
