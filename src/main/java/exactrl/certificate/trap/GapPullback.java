package exactrl.certificate.trap;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.divideUp;
import static exactrl.enclosure.Rounding.multiplyUp;
import static exactrl.enclosure.Rounding.sumAtMost;

import exactrl.certificate.trap.RankedArm.Regions;
import exactrl.enclosure.Rounding;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Bounds how two orbits that stay in a box draw together. If their cumulative masses never differ
 * by more than s·weights, then after {@link #memory} steps they never differ by more than s·{@link
 * #gaps}. Every inequality here, the errors too, is homogeneous in the differences, so the case s =
 * 1 shows it for every s.
 */
public final class GapPullback {
  private final MassBox box;
  private final Regions regions;
  private final double[] weights;
  private final double totalWeight;
  private final AffineForms forms;
  private int memory;

  /** The weights are in (0, 1]. */
  public GapPullback(RankedArm arm, MassBox box, double[] weights) {
    this.box = box;
    this.weights = weights.clone();
    regions = arm.regions(box);
    totalWeight = Arrays.stream(weights).reduce(0, Rounding::addUp);
    forms = new AffineForms(arm, false);
  }

  public int memory() {
    return memory;
  }

  /**
   * Goes one step further back. Both orbits spend the same budget. The active and the passive part
   * of a difference in cₖ have one sign, and each enters two masses, which bounds the mass.
   */
  public void step() {
    double largest = forms.lookAhead(regions);
    double mass = Math.max(1, 2 * totalWeight);
    forms.pullBack(regions, rank -> Bend.ofDifference(weights[rank]), 0, mass, largest);
    forms.levelClasses(0, mass);
    memory++;
  }

  /**
   * A difference has no mass in all, so v·Δm = Σ (vₖ − vₖ₊₁)·Δcₖ. A term meets two roundings and
   * the sum's; the offset has room for underflow. A gap that has no bound is infinite.
   */
  public double[] gaps() {
    double[] gaps = new double[weights.length];
    for (int rank = 0; rank < weights.length; rank++) {
      double[] here = forms.coefficients[rank];
      double[] next = forms.coefficients[rank + 1];
      for (int form = 0; form < gaps.length; form++) {
        gaps[form] += Math.abs(here[form] - next[form]) * weights[rank];
      }
    }
    return IntStream.range(0, gaps.length)
        .mapToDouble(form -> addUp(sumAtMost(gaps[form], gaps.length + 2), forms.offsets[form]))
        .map(gap -> Double.isFinite(gap) ? gap : Double.POSITIVE_INFINITY)
        .toArray();
  }

  /** The least factor by which the gaps are within the weights, rounded up. */
  public double factor() {
    double[] gaps = gaps();
    return IntStream.range(0, gaps.length)
        .mapToDouble(k -> divideUp(gaps[k], weights[k]))
        .reduce(0, Math::max);
  }

  /** The ℓ¹ diameter of the least multiple of the weights that is as wide as the box. */
  public double diameter() {
    double scale =
        IntStream.range(0, weights.length)
            .mapToDouble(k -> divideUp(box.width(k), weights[k]))
            .reduce(0, Math::max);
    return multiplyUp(2 * scale, totalWeight);
  }
}
