package exactrl.learn;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.OutOfTimeException;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.imed.TraceStep;
import exactrl.learn.Learning.Checkpoint;
import exactrl.mdp.Mdp;
import exactrl.mdp.Reward;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class LearningTest {
  /**
   * Action 0 moves to either state, and action 1 to state 1 once in four. With the mean rewards
   * below, playing 0 has gain 1/2 and bias (0, 3/5), which gives these gaps.
   */
  private static final Matrix<BigRational> GAPS = EXACT.matrixOf("0 1/20", "0 9/20");

  private static final Matrix<BigRational> ROWS = EXACT.matrixOf("1/2 1/2", "3/4 1/4");
  private static final Mdp MODEL =
      Mdp.of(
          "two", List.of(ROWS, ROWS), List.of(coins("0.2", "0.3"), coins("0.8", "0.5")), 1, false);
  private static final Experiment EXPERIMENT = Experiment.of(MODEL, 500).withSeed(7);

  @Test
  void outOfTimeTheResultIsThatOfTheStepsTaken() {
    Experiment endless =
        new Experiment(EXPERIMENT.mdp(), EXPERIMENT.agent(), Experiment.STEP_LIMIT, 3, 5);
    LongAdder done = new LongAdder();
    LongConsumer timeRunsOut =
        steps -> {
          done.add(steps);
          if (done.sum() > 3000) {
            throw new OutOfTimeException();
          }
        };
    Learning cut = Learner.of(endless).withThreads(1).withProgress(timeRunsOut).learn();
    assertThat(cut.experiment().steps(), greaterThan(3000L));
    assertEquals(1, cut.experiment().runs());
    assertEquals(Learning.of(cut.experiment()).exactRegret(), cut.exactRegret());
  }

  @Test
  void regretIsTheSumOfThePlayedGapsAtEveryCheckpoint() {
    List<TraceStep> steps = new ArrayList<>();
    Learning learning = Learner.of(EXPERIMENT).withTrace(0, steps::add).learn();
    assertEquals(500, steps.size());
    assertEquals(1, steps.get(0).state());
    List<BigRational> running = new ArrayList<>(List.of(EXACT.zero()));
    for (TraceStep step : steps) {
      running.add(
          EXACT.add(running.get(running.size() - 1), GAPS.get(step.state(), step.action())));
    }
    assertEquals(List.of(running.get(500)), learning.exactRegret());
    for (Checkpoint at : learning.checkpoints()) {
      assertEquals(Doubles.nearest(running.get((int) at.step())), at.regret().median());
    }
  }

  @Test
  void aRunDependsOnItsSeedAndNumberAlone() {
    Learner six = Learner.of(EXPERIMENT.withRuns(6));
    Learning alone = six.withThreads(1).learn();
    assertEquals(alone, six.withThreads(5).learn());
    assertEquals(alone.regret().subList(0, 2), Learning.of(EXPERIMENT.withRuns(2)).regret());
    assertTrue(alone.regret().stream().distinct().count() > 1);
    assertTrue(!alone.regret().equals(Learning.of(EXPERIMENT.withRuns(6).withSeed(8)).regret()));
  }

  @Test
  void progressCountsEveryStep() {
    AtomicLong done = new AtomicLong();
    Learner.of(EXPERIMENT.withRuns(3)).withProgress(done::addAndGet).learn();
    assertEquals(1500, done.get());
  }

  @Test
  void checkpointsAreFewAndEndWithTheLastStep() {
    for (long steps : new long[] {0, 1, 2, 33, 1000, Experiment.STEP_LIMIT}) {
      long[] checkpoints = Experiment.of(MODEL, steps).checkpoints();
      assertTrue(checkpoints.length <= 63);
      assertEquals(steps, checkpoints[checkpoints.length - 1]);
    }
    assertEquals(List.of(0.0), Learning.of(Experiment.of(MODEL, 0)).regret());
  }

  @Test
  void aFailingTraceStopsTheExperimentWithItsOwnException() {
    RuntimeException full = new IllegalStateException("disk full");
    Learner learner =
        Learner.of(Experiment.of(MODEL, Experiment.STEP_LIMIT).withRuns(3))
            .withTrace(
                2,
                step -> {
                  throw full;
                });
    assertSame(full, assertThrows(IllegalStateException.class, learner::learn));
  }

  @Test
  void quantilesInterpolateBetweenTheSortedValues() {
    assertEquals(
        new Spread(220, 0, 0, 0, 640, 964, 1000), Spread.of(new double[] {1000, 0, 100, 0, 0}));
  }

  @Test
  void drawsFollowTheDistributionAndNeverLeaveItsSupport() {
    IndexSampler sampler = new IndexSampler(EXACT.vectorOf("0", "1/3", "0", "2/3", "0"));
    SplittableRandom random = new SplittableRandom(1);
    int[] counts = new int[5];
    for (int i = 0; i < 90_000; i++) {
      counts[sampler.draw(random)]++;
    }
    assertEquals(90_000, counts[1] + counts[3]);
    // The standard deviation is 141.
    assertEquals(30_000, counts[1], 600.0);
  }

  private static List<Reward> coins(String... probabilities) {
    return EXACT.vectorOf(probabilities).toList().stream().map(Reward::bernoulli).toList();
  }
}
