package exactrl.analysis.attractor;

import exactrl.certificate.trap.MassBox;
import java.util.List;

/**
 * What is proved even without a verdict: from a step on, every orbit lies in a box.
 *
 * @param box bounds the mass of the states that are served first, second and so on, cumulatively
 * @param regions the states in whose priority regions an orbit can then be, in the order served
 */
public record Trapped(int step, MassBox box, List<Integer> regions) {
  public Trapped {
    regions = List.copyOf(regions);
  }
}
