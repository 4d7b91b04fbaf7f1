package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;

/**
 * Two or more distinct distributions that Φ visits in turn, for ever.
 *
 * @param stable whether it attracts the orbits near it; empty if one of its points is degenerate,
 *     or the test is past its limit
 * @param reward per arm and step, averaged over the points, if the bandit has rewards
 */
public record Cycle(
    List<Vector<BigRational>> points, Optional<Boolean> stable, Optional<BigRational> reward) {
  public Cycle {
    points = List.copyOf(points);
  }

  public int period() {
    return points.size();
  }
}
