package exactrl.certificate.trap;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.gamma;
import static exactrl.enclosure.Rounding.multiplyUp;

import exactrl.Work;
import exactrl.certificate.trap.RankedArm.Regions;
import exactrl.field.Doubles;
import exactrl.meanfield.ArmClasses;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Affine forms v·m + offset, which are pulled back through the map: after a step, each is at least
 * what it was at the image. Arrays are indexed by rank and then by form, so that the inner loops
 * run over all the forms at once.
 *
 * <p>Errors are stated in V, the largest coefficient but at least 1. They are doubled, which covers
 * the terms in u² and any underflow.
 */
final class AffineForms {
  /** Past this size the forms bound nothing, and before it no sum overflows. */
  private static final double HUGE = 1e100;

  final double[][] coefficients;
  final double[] offsets;

  /** q₀ = P₀·v, for the ranks that can be passive. */
  final double[][] ifPassive;

  /** q₁ = P₁·v, for the ranks that can be active. */
  final double[][] ifActive;

  private final RankedArm arm;
  private final double[] bend;
  private final double[] slopes;
  private final double[] constants;

  /**
   * Form k is cₖ − 1/2, and if both signs are wanted, form d − 1 + k is its negative. The half
   * keeps the coefficients from fading into subnormal numbers, which are slow.
   */
  AffineForms(RankedArm arm, boolean bothSigns) {
    this.arm = arm;
    int walls = arm.size - 1;
    int count = bothSigns ? 2 * walls : walls;
    coefficients = new double[arm.size][count];
    for (int rank = 0; rank < arm.size; rank++) {
      for (int form = 0; form < count; form++) {
        coefficients[rank][form] = (rank <= form % walls) == (form < walls) ? 0.5 : -0.5;
      }
    }
    offsets = new double[count];
    ifPassive = new double[arm.size][count];
    ifActive = new double[arm.size][count];
    bend = new double[count];
    slopes = new double[count];
    constants = new double[count];
  }

  /**
   * Computes q₀ and q₁, each within (d + 1)·u·V, so that v·Φ(m) = passive·q₀ + active·q₁.
   *
   * @return V
   */
  double lookAhead(Regions regions) {
    Work.checkTime();
    double[] largest = new double[offsets.length];
    for (int rank = 0; rank < arm.size; rank++) {
      if (rank >= regions.first()) {
        arm.passive.average(rank, coefficients, ifPassive[rank]);
      }
      if (rank <= regions.last()) {
        arm.active.average(rank, coefficients, ifActive[rank]);
      }
      Rows.keepLargestSize(largest, coefficients[rank]);
    }
    double size = Arrays.stream(largest).reduce(1, Math::max);
    return size < HUGE ? size : Double.POSITIVE_INFINITY;
  }

  /**
   * Completes the step that {@link #lookAhead} began. Let g = q₁ − q₀, and let aₖ be the active
   * part of cₖ. Summing by parts over the open walls k, from f to l − 1,
   *
   * <pre>passive·q₀ + active·q₁ = Σ(x &lt; f) mₓ·(q₁ₓ − g_f) + Σ(x ≥ f) mₓ·q₀ₓ
   *                          + Σ (gₖ − gₖ₊₁)·aₖ + g_l·budget,</pre>
   *
   * and each aₖ gives way to the line above it or below it, by the sign of its factor.
   *
   * <p>With n open walls, the errors in units of u·V·mass are: d + 1 from q; 2 from α; 2 from g and
   * 4n from its differences; and n + 3 roundings on the terms of a coefficient and of the constant,
   * whose sizes add up to 8n + 5, even after {@link Ripples}. The total is below d + 8(n + 3)².
   *
   * @param budget the active mass in all
   * @param mass at least ‖passive‖₁ + ‖active‖₁, each intercept's size, and 1
   */
  void pullBack(
      Regions regions, IntFunction<Bend> bends, double budget, double mass, double largest) {
    Arrays.fill(slopes, 0);
    double[] gain = gain(regions.last());
    Arrays.fill(constants, 0);
    addMultiple(constants, budget, gain);
    for (int rank = arm.size - 1; rank >= regions.first(); rank--) {
      if (rank < regions.last()) {
        double[] next = gain;
        gain = gain(rank);
        Rows.subtract(gain, next, bend);
        Bend lines = bends.apply(rank);
        Rows.addBySign(slopes, lines.above().slope(), lines.below().slope(), bend);
        Rows.addBySign(constants, lines.above().intercept(), lines.below().intercept(), bend);
      }
      Rows.add(ifPassive[rank], slopes, coefficients[rank]);
    }
    Rows.subtract(slopes, gain, slopes);
    for (int rank = 0; rank < regions.first(); rank++) {
      Rows.add(ifActive[rank], slopes, coefficients[rank]);
    }
    double walls = regions.openWalls() + 3;
    double error = multiplyUp(multiplyUp(largest, mass), gamma(2 * (arm.size + 8 * walls * walls)));
    Arrays.setAll(offsets, form -> addUp(offsets[form], addUp(constants[form], error)));
  }

  /**
   * Moves a constant λ from each class's coefficients to the offset, until the largest is 1/2. A
   * form that is pulled back tends to one constant for each class, and a box knows nothing of the
   * shares, so it can bound the form closely only if those constants are equal. Any λ is sound.
   *
   * <p>A coefficient is rounded once, which costs u·V·mass for the new V. Each share and each
   * product with one is rounded, and so is their sum over K classes: (K + 1)·u times the largest
   * |λ|.
   *
   * @param total 1 for a distribution, and 0 for a difference, which has no mass in any class
   * @param mass at least its ℓ¹ norm, and 1
   */
  void levelClasses(int total, double mass) {
    ArmClasses classes = arm.classes;
    if (classes.isSingle()) {
      return;
    }
    double[] moved = new double[offsets.length];
    double[] largest = new double[offsets.length];
    double[] shift = new double[offsets.length];
    for (int c = 0; c < classes.count(); c++) {
      List<double[]> rows =
          IntStream.range(classes.start(c), classes.end(c))
              .mapToObj(state -> coefficients[arm.ranking.countAhead(state)])
              .toList();
      Arrays.fill(shift, Double.NEGATIVE_INFINITY);
      rows.forEach(row -> Rows.max(shift, row, shift));
      Arrays.setAll(shift, form -> shift[form] - 0.5);
      for (double[] row : rows) {
        Rows.subtract(row, shift, row);
        Rows.keepLargestSize(largest, row);
      }
      Rows.keepLargestSize(largest, shift);
      addMultiple(moved, total * Doubles.nearest(classes.shares().get(c)), shift);
    }
    double size = Arrays.stream(largest).reduce(1, Math::max);
    double error = multiplyUp(multiplyUp(size, mass), gamma(2.0 * (classes.count() + 2)));
    Arrays.setAll(offsets, form -> addUp(offsets[form], addUp(moved[form], error)));
  }

  /** g at a rank, written over q₁. */
  private double[] gain(int rank) {
    Rows.subtract(ifActive[rank], ifPassive[rank], ifActive[rank]);
    return ifActive[rank];
  }
}
