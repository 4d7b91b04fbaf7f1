package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import exactrl.meanfield.RandomBandits;
import java.util.List;
import org.junit.jupiter.api.Test;

class TubeTest {
  private static final int STEPS = 300;

  private static double distance(Vector<BigRational> mass, Vector<Double> centre) {
    return Doubles.nearest(Tube.norm(mass.minus(Doubles.exactly(centre))));
  }

  /** Points that have not quite settled give every term of the bound some work. */
  @Test
  void bothOrbitsStayInsideTheirBounds() {
    int held = 0;
    for (int seed = 0; seed < 60; seed++) {
      Bandit bandit = RandomBandits.of(seed);
      int settling = 10 << (seed % 5);
      MeanFieldMap<Double> inDoubles = bandit.map(DOUBLE);
      Vector<Double> first = inDoubles.iterate(DOUBLE.vectorOf(bandit.mass()), settling);
      List<Vector<Double>> cycle =
          seed % 2 == 0 ? List.of(first) : List.of(first, inDoubles.apply(first));
      try {
        held += check(bandit, settling, cycle, Tube.around(bandit, cycle)) ? 1 : 0;
      } catch (Tube.NotFound e) {
        // Nothing is claimed.
      }
    }
    assertThat(held, greaterThan(25));
  }

  private static boolean check(Bandit bandit, int settling, List<Vector<Double>> cycle, Tube tube) {
    MeanFieldMap<BigRational> map = bandit.map(EXACT);
    Vector<BigRational> exact = map.iterate(bandit.mass(), settling);
    double start = Math.nextUp(distance(exact, cycle.get(0)));
    if (!tube.holds(tube.ofExact(start, STEPS)) || !tube.holds(tube.ofDoubles(10 * STEPS))) {
      return false;
    }
    for (int t : new int[] {1, 2, 7, STEPS}) {
      assertThat(
          distance(map.iterate(exact, t), cycle.get(t % cycle.size())),
          lessThanOrEqualTo(tube.ofExact(start, t)));
    }
    for (int t : new int[] {1, 2, 7, 10 * STEPS}) {
      Vector<Double> later = bandit.map(DOUBLE).iterate(cycle.get(0), t);
      assertThat(
          distance(Doubles.exactly(later), cycle.get(t % cycle.size())),
          lessThanOrEqualTo(tube.ofDoubles(t)));
    }
    return true;
  }
}
