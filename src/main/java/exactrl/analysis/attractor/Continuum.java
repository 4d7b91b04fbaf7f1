package exactrl.analysis.attractor;

import java.util.List;
import java.util.OptionalInt;

/**
 * A polytope of fixed points: a segment, if its dimension is 1.
 *
 * @param vertices positions in {@link Dynamics#fixedPoints}
 * @param region a state whose closed priority region holds it all; empty if Φ is linear
 */
public record Continuum(List<Integer> vertices, int dimension, OptionalInt region) {
  public Continuum {
    vertices = List.copyOf(vertices);
  }
}
