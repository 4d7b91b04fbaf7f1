package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Stage;
import exactrl.Work;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.arm.EnclosedClasses;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.ModelSize;
import exactrl.analysis.enclosed.Precision;
import exactrl.field.Matrix;
import exactrl.field.Ranking;
import exactrl.linalg.ChainGraph;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which regions can hold a fixed point. Threshold k is the policy that activates the first k ranks.
 * If thresholds k and k + 1 each have one closed class for each kind of arm, and active shares on
 * the same side of α, then the region of rank k has none; if on opposite sides, it has exactly one,
 * strictly inside.
 */
final class ThresholdShares {
  /** Each costs an inversion, and a model that needs many is left to exact solves. */
  private static final int MOST_STARTS = 8;

  /** Past this many states, finding each threshold's closed classes is itself slow. */
  private static final int MOST_STATES_TO_INSPECT = 512;

  private final Bandit bandit;
  private final ArmClasses classes;
  private final List<Arm> arms;
  private final Ranking ranking;

  /** By threshold, the proved sign of its share less α; 0 where none is proved. */
  private final int[] signs;

  ThresholdShares(Bandit bandit) {
    this.bandit = bandit;
    int states = bandit.states();
    classes = bandit.classes();
    Arm arm =
        bandit.rewards().isPresent()
            ? Arm.of(bandit)
            : new Arm(
                Arm.transitionsOf(bandit), EXACT.vector(2 * states, pair -> BigRational.ZERO));
    arms = arm.byClass(classes);
    ranking = Ranking.of(bandit.priority().orElseThrow());
    signs = new int[states + 1];
    try (Stage progress = Work.stage("fixed points", states)) {
      for (int from = 0, starts = 0; from <= states && starts < MOST_STARTS; starts++) {
        from = walk(from, bandit.alpha(), progress) + 1;
      }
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
    Matrix<BigRational> chain = PiecewiseMap.threshold(bandit, ranking, active);
    return ChainGraph.of(chain).closedClasses().stream()
        .map(closed -> closed.stream().map(x -> EXACT.matrix(List.of(chain.row(x)))).toList())
        .mapToLong(rows -> ModelSize.of(rows).solveWork())
        .sum();
  }

  int state(int rank) {
    return ranking.indexAt(rank);
  }

  EnclosedClasses threshold(int active, Precision precision) {
    return EnclosedClasses.of(
        classes, arms, precision, state -> ranking.countAhead(state) < active);
  }

  /** Finds the signs from one threshold on, and returns the one at which it stopped. */
  private int walk(int from, BigRational alpha, Stage progress) {
    int active = from;
    try {
      EnclosedClasses policy = threshold(from, Precision.COARSE);
      signs[active] = policy.compareShare(alpha);
      while (active < ranking.size()) {
        policy.switchAction(state(active++));
        signs[active] = policy.compareShare(alpha);
        progress.accept(1);
      }
      return active;
    } catch (Doubt doubt) {
      return active;
    }
  }
}
