package exactrl.certificate.trap;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.lessThan;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.attractor.Models;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Identity;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Each bound against orbits of the definition in exact numbers, with no tolerance. */
class ExactOrbitsTest {
  /** Boxes around one orbit are a rounding wide, so they test the error terms; others the lines. */
  @Property(seed = "1", tries = 400)
  void aPulledBackBoxHoldsTheEndsOfOrbitsThatPassThroughTheBoxes(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = Models.coarse(random, random.nextInt(2, 10), random.nextInt(2, 12));
    int memory = 1 << random.nextInt(4);
    List<List<Vector<BigRational>>> points =
        orbits(bandit, starts(bandit, random, random.nextInt(1, 5)), memory);
    RankedArm arm = new RankedArm(bandit);
    BoxPullback pullback = new BoxPullback(arm, random.nextInt(bandit.states()));
    for (int step = memory - 1; step >= 0; step--) {
      pullback.through(around(bandit, points.get(step)));
    }
    assertHolds(bandit, pullback.end(), points.get(memory));
    if (points.get(0).size() == 1 && memory == 1) {
      assertThat(pullback.end().diameter(), lessThan(1e-11));
    }
  }

  @Property(seed = "2", tries = 100)
  void boxesFromTheSimplexHoldEveryOrbit(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = Models.coarse(random, random.nextInt(2, 10), random.nextInt(2, 12));
    List<List<Vector<BigRational>>> points = orbits(bandit, cornersAndMore(bandit, random), 12);
    RankedArm arm = new RankedArm(bandit);
    List<MassBox> boxes = new ArrayList<>(List.of(MassBox.simplex(bandit.states())));
    for (int step = 1; step < points.size(); step++) {
      BoxPullback pullback = new BoxPullback(arm, random.nextInt(bandit.states()));
      for (int back = step - 1; back >= 0; back--) {
        pullback.through(boxes.get(back));
      }
      boxes.add(pullback.end());
      assertHolds(bandit, pullback.end(), points.get(step));
    }
    Statistics.collect(boxes.get(12).diameter() < 0.1);
    Statistics.coverage(seen -> seen.check(true).count(count -> count > 20));
  }

  @Property(seed = "3", tries = 300)
  void aSandwichHoldsEveryOrbitWhetherTheMapIsMonotoneOrNot(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = Models.coarse(random, random.nextInt(2, 5), random.nextInt(2, 12));
    Sandwich sandwich = assertSandwiched(bandit, random, 6);
    Statistics.collect(sandwich.defect() < 1e-9);
    Statistics.coverage(
        seen -> {
          seen.check(true).count(count -> count > 20);
          seen.check(false).count(count -> count > 20);
        });
  }

  /** Serving short queues first is monotone in the length, but not in the order of service. */
  @Test
  void aSandwichClosesOnAQueue() {
    Sandwich sandwich = assertSandwiched(Models.queue(6), new SplittableRandom(4), 100);
    assertThat(sandwich.box().diameter(), lessThan(1e-3));
    assertThat(new Sandwich(new RankedArm(Models.belief(6))).defect(), greaterThan(0.1));
  }

  @Property(seed = "5", tries = 300)
  void twoOrbitsInABoxDrawTogetherAsTheGapsSay(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Bandit bandit = Models.coarse(random, random.nextInt(2, 8), random.nextInt(2, 12));
    int memory = random.nextInt(1, 5);
    List<List<Vector<BigRational>>> points = orbits(bandit, starts(bandit, random, 2), memory);
    List<List<Vector<BigRational>>> before = points.subList(0, memory);
    double[] weights = new double[bandit.states() - 1];
    for (int rank = 0; rank < weights.length; rank++) {
      weights[rank] = 1e-9;
      for (List<Vector<BigRational>> pair : before) {
        weights[rank] = Math.max(weights[rank], Interval.of(gap(bandit, pair, rank)).hi());
      }
    }
    MassBox box = around(bandit, before.stream().flatMap(List::stream).toList());
    GapPullback pullback = new GapPullback(new RankedArm(bandit), box, weights);
    IntStream.range(0, memory).forEach(step -> pullback.step());
    for (int rank = 0; rank < weights.length; rank++) {
      BigRational bound = Doubles.exactly(pullback.gaps()[rank]);
      assertTrue(EXACT.lessOrEqual(gap(bandit, points.get(memory), rank), bound), "rank " + rank);
    }
  }

  private static Sandwich assertSandwiched(Bandit bandit, SplittableRandom random, int steps) {
    Sandwich sandwich = new Sandwich(new RankedArm(bandit));
    for (List<Vector<BigRational>> points : orbits(bandit, cornersAndMore(bandit, random), steps)) {
      assertHolds(bandit, sandwich.box(), points);
      sandwich.step();
    }
    return sandwich;
  }

  private static List<Vector<BigRational>> starts(
      Bandit bandit, SplittableRandom random, int count) {
    int grid = random.nextInt(1, 30);
    return Stream.generate(() -> Models.distribution(random, bandit.states(), grid))
        .limit(count)
        .toList();
  }

  private static List<Vector<BigRational>> cornersAndMore(Bandit bandit, SplittableRandom random) {
    return Stream.concat(
            Identity.matrix(EXACT, bandit.states()).rows().stream(),
            starts(bandit, random, 6).stream())
        .toList();
  }

  /** For each step, the points of all the orbits. */
  private static List<List<Vector<BigRational>>> orbits(
      Bandit bandit, List<Vector<BigRational>> starts, int steps) {
    return Stream.iterate(starts, points -> points.stream().map(bandit.map(EXACT)::apply).toList())
        .limit(steps + 1L)
        .toList();
  }

  private static BigRational cumulative(Bandit bandit, Vector<BigRational> mass, int rank) {
    Ranking ranking = Ranking.of(bandit.priority().orElseThrow());
    return EXACT.vector(rank + 1, k -> mass.get(ranking.indexAt(k))).sum();
  }

  private static BigRational gap(Bandit bandit, List<Vector<BigRational>> pair, int rank) {
    return cumulative(bandit, pair.get(0).minus(pair.get(1)), rank).abs();
  }

  private static MassBox around(Bandit bandit, List<Vector<BigRational>> points) {
    double[] low = new double[bandit.states() - 1];
    double[] high = new double[low.length];
    for (int rank = 0; rank < low.length; rank++) {
      low[rank] = 1;
      for (Vector<BigRational> point : points) {
        Interval mass = Interval.of(cumulative(bandit, point, rank));
        low[rank] = Math.min(low[rank], mass.lo());
        high[rank] = Math.max(high[rank], mass.hi());
      }
    }
    return new MassBox(low, high);
  }

  private static void assertHolds(Bandit bandit, MassBox box, List<Vector<BigRational>> points) {
    MassBox needed = around(bandit, points);
    assertTrue(box.intersection(needed).equals(needed), () -> box + " misses " + needed);
  }
}
