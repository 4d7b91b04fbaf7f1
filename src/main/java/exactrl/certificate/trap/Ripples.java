package exactrl.certificate.trap;

import exactrl.certificate.trap.RankedArm.Regions;

/**
 * Irons out the gain g = q₁ − q₀ of activating a rank. Each rise of g along the ranks costs a
 * chord, so a priority that interleaves unlike states would cost many.
 *
 * <p>No mass is negative, so raising q₀ or q₁ is sound, however it is rounded. Before the pivot,
 * raising q₀ cuts off the peaks of g; after it, raising q₁ fills in the dips. Both lower the form
 * that is pulled back. The new g lies between old ones, so |g| ≤ 2V still, and |q| ≤ 3V.
 */
final class Ripples {
  private final AffineForms forms;
  private final double[][] leads;
  private final double[][] fromEdge;
  private final double[] fromPivot;
  private final double[] raised;

  Ripples(AffineForms forms) {
    this.forms = forms;
    int count = forms.offsets.length;
    leads = new double[forms.coefficients.length][count];
    fromEdge = new double[forms.coefficients.length][count];
    fromPivot = new double[count];
    raised = new double[count];
  }

  void iron(Regions regions, int pivot) {
    int middle = Math.max(regions.first(), Math.min(pivot, regions.last()));
    level(regions.first(), middle, forms.ifPassive, forms.ifActive);
    level(regions.last(), middle, forms.ifActive, forms.ifPassive);
  }

  /**
   * Raises one q until its lead over the other has no dip between an edge and the pivot: to the
   * level of water that is held by the greatest leads on either side.
   */
  private void level(int edge, int pivot, double[][] own, double[][] other) {
    int toward = Integer.signum(pivot - edge);
    if (Math.abs(pivot - edge) < 2) {
      return;
    }
    for (int rank = edge; rank != pivot + toward; rank += toward) {
      Rows.subtract(own[rank], other[rank], leads[rank]);
      Rows.max(leads[rank], rank == edge ? leads[rank] : fromEdge[rank - toward], fromEdge[rank]);
    }
    System.arraycopy(leads[pivot], 0, fromPivot, 0, fromPivot.length);
    for (int rank = pivot - toward; rank != edge; rank -= toward) {
      Rows.max(fromPivot, leads[rank], fromPivot);
      Rows.min(fromPivot, fromEdge[rank], raised);
      Rows.add(other[rank], raised, raised);
      Rows.max(own[rank], raised, own[rank]);
    }
  }
}
