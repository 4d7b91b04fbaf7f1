package exactrl.certificate.trap;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.gamma;
import static exactrl.enclosure.Rounding.multiplyUp;

import exactrl.certificate.trap.RankedArm.Regions;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Bounds the end of an orbit, given boxes that hold its earlier points. It pulls each cumulative
 * mass back through the map, one step and one box at a time.
 */
public final class BoxPullback {
  private final RankedArm arm;
  private final int pivot;
  private final AffineForms forms;
  private final Ripples ripples;
  private MassBox end;
  private int memory;

  /**
   * @param pivot the rank at which the budget is expected to run out; any is sound
   */
  public BoxPullback(RankedArm arm, int pivot) {
    this.arm = arm;
    this.pivot = pivot;
    forms = new AffineForms(arm, true);
    ripples = new Ripples(forms);
    end = MassBox.simplex(arm.size);
  }

  /** How many steps back the forms have gone. */
  public int memory() {
    return memory;
  }

  /** The box that holds the end. It is brought up to date when the memory is a power of two. */
  public MassBox end() {
    return end;
  }

  /** Goes one step further back, to a point in this box. */
  public void through(MassBox box) {
    Regions regions = arm.regions(box);
    forms.levelClasses(1, 1);
    double largest = forms.lookAhead(regions);
    if (Integer.bitCount(++memory) == 1) {
      end = end.intersection(bounds(box, largest));
    }
    ripples.iron(regions, pivot);
    forms.pullBack(
        regions,
        rank -> Bend.of(box.low(rank), box.high(rank), arm.alpha, rank < pivot),
        arm.alpha,
        1,
        largest);
  }

  /**
   * The errors in units of u·V are d + 1 from q, 2 from α, and 2d + 2 from a sum of at most 2d
   * products with rounded lengths. As in {@link AffineForms}, they are doubled.
   */
  private MassBox bounds(MassBox box, double largest) {
    double[] most = mostOn(box);
    double error = addUp(0.5, multiplyUp(largest, gamma(6.0 * arm.size + 10)));
    Arrays.setAll(
        most,
        form ->
            Double.isFinite(error + forms.offsets[form])
                ? addUp(addUp(most[form], forms.offsets[form]), error)
                : Double.NaN);
    // The forms are cₖ − 1/2 and 1/2 − cₖ, so these are bounds on cₖ and on 1 − cₖ.
    int walls = box.size();
    return new MassBox(
        IntStream.range(0, walls).mapToDouble(k -> -addUp(most[walls + k], -1)).toArray(),
        Arrays.copyOf(most, walls));
  }

  /**
   * Bounds passive·q₀ + active·q₁ on a box. Line the arms up by rank along [0, 1): the one at θ is
   * active if θ &lt; α, and its rank is the first with cₖ &gt; θ. That lies in a window, from the
   * first k with highₖ &gt; θ to the first with lowₖ &gt; θ, so integrate each window's best value.
   */
  private double[] mostOn(MassBox box) {
    double[] sum = new double[forms.offsets.length];
    integrate(box, 0, arm.alpha, forms.ifActive, sum);
    integrate(box, arm.alpha, 1, forms.ifPassive, sum);
    return sum;
  }

  private static void integrate(
      MassBox box, double from, double to, double[][] values, double[] sum) {
    SlidingMaximum window = new SlidingMaximum(values);
    int first = 0;
    int last = 0;
    for (double at = from; at < to; ) {
      while (first < box.size() && box.high(first) <= at) {
        first++;
      }
      while (last < box.size() && box.low(last) <= at) {
        last++;
      }
      double until = Math.min(to, first < box.size() ? box.high(first) : 1);
      until = Math.min(until, last < box.size() ? box.low(last) : 1);
      addMultiple(sum, until - at, window.over(first, last));
      at = until;
    }
  }
}
