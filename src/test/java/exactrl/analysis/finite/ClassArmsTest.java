package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;

import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.RandomClasses;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClassArmsTest {
  private static final int ARMS = 5;
  private static final int BUDGET = 2;

  /** Shares of 1/3 and 2/3 round to two arms and three. */
  private static final int[] CLASS_OF_ARM = {0, 0, 1, 1, 1};

  private static final Bandit BANDIT =
      Bandit.ofClasses(
              List.of(
                  kind("0.9 0.1", "0.4 0.6", "0.2 0.8", "0.1 0.9"),
                  kind("0.7 0.3", "0.5 0.5", "0.1 0.9", "0.6 0.4")),
              EXACT.vectorOf("1/3", "2/3"),
              Rationals.of(1, 2))
          .withRewards(
              EXACT.vectorOf("0", "1", "0.2", "2"), EXACT.vectorOf("-0.1", "0.7", "0", "3"))
          .withPriority(EXACT.vectorOf("4", "2", "3", "1"));

  @Test
  void everyMethodAgreesWithTheChainOfNamedArms() {
    double expected = rewardOfNamedArms();
    FiniteSystem exact = FiniteSystem.of(BANDIT, ARMS);
    assertThat(exact.isExact(), is(true));
    assertThat(exact.closedClasses(), is(1));
    assertThat(exact.counts().size(), is(3 * 4));
    assertThat(Doubles.nearest(exact.earnings().orElseThrow().reward()), closeTo(expected, 1e-12));
    FiniteSystem.Earnings bounded = FiniteSystem.inDoubles(BANDIT, ARMS).earnings().orElseThrow();
    assertThat(Doubles.nearest(bounded.reward()), closeTo(expected, 1e-10));
    assertThat(bounded.error(), closeTo(0, 1e-10));
    Simulation run = Simulation.of(BANDIT, ARMS, 1, 50_000);
    assertThat(run.doubt(), is(Optional.empty()));
    assertThat(
        run.earnings().orElseThrow().reward(),
        closeTo(expected, 5 * run.earnings().orElseThrow().standardError()));
  }

  /** Rounding state by state would give the class of many small masses no arm at all. */
  @Test
  void armsAreDealtToTheClassesFirst() {
    Random random = new Random(1);
    Bandit uneven =
        Bandit.ofClasses(
            List.of(RandomClasses.kind(random, 6, true), RandomClasses.kind(random, 2, true)),
            EXACT.vectorOf("1/2", "1/2"),
            Rationals.of(1, 2));
    assertThat(Simulation.of(uneven, 2, 1, 1).start(), contains(1, 0, 0, 0, 0, 0, 1, 0));
    assertThat(FiniteSystem.of(uneven, 1).classArms(), contains(1, 0));
  }

  private static Bandit kind(String... rows) {
    return Bandit.of(
        EXACT.matrixOf(rows[0], rows[1]), EXACT.matrixOf(rows[2], rows[3]), EXACT.zero());
  }

  /** By iterating the law of all the arms' own states, each a bit. */
  private static double rewardOfNamedArms() {
    double[][] chain = new double[1 << ARMS][1 << ARMS];
    double[] earned = new double[1 << ARMS];
    double[] priority = Doubles.nearest(BANDIT.priority().orElseThrow());
    Bandit.Rewards rewards = BANDIT.rewards().orElseThrow();
    for (int from = 0; from < chain.length; from++) {
      int joint = from;
      List<Integer> served =
          IntStream.range(0, ARMS)
              .boxed()
              .sorted(
                  (a, b) -> Double.compare(priority[state(joint, b)], priority[state(joint, a)]))
              .limit(BUDGET)
              .toList();
      Arrays.fill(chain[from], 1);
      for (int arm = 0; arm < ARMS; arm++) {
        boolean active = served.contains(arm);
        earned[from] +=
            Doubles.nearest((active ? rewards.r1() : rewards.r0()).get(state(from, arm))) / ARMS;
        double[] row = Doubles.nearest((active ? BANDIT.p1() : BANDIT.p0()).row(state(from, arm)));
        for (int to = 0; to < chain.length; to++) {
          chain[from][to] *= row[state(to, arm)];
        }
      }
    }
    double[] values = earned;
    for (int step = 0; step < 200; step++) {
      double[] later = values;
      values =
          Arrays.stream(chain)
              .mapToDouble(
                  row ->
                      IntStream.range(0, row.length).mapToDouble(to -> row[to] * later[to]).sum())
              .toArray();
    }
    return values[0];
  }

  private static int state(int joint, int arm) {
    return 2 * CLASS_OF_ARM[arm] + (joint >> arm & 1);
  }
}
