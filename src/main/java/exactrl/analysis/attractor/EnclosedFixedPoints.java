package exactrl.analysis.attractor;

import static exactrl.enclosure.Rounding.gamma;

import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.Precision;
import exactrl.analysis.index.EnclosedArm;
import exactrl.analysis.index.EnclosedArm.Occupancy;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.MatrixBall;
import exactrl.linalg.Stability;
import exactrl.linalg.TangentStability;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** All the fixed points of Φ to proved digits, where each lies strictly inside its region. */
final class EnclosedFixedPoints {
  private EnclosedFixedPoints() {}

  private record Found(FixedPoint point, List<DyadicInterval> mass) {}

  /** In lexicographic order, as far as enclosures can tell. */
  static List<FixedPoint> of(Bandit bandit, ThresholdShares shares, Precision precision) {
    if (shares.unproved() > 0) {
      throw new Doubt(
          "a policy has several closed classes, mixes too slowly, or has an active share of alpha");
    }
    return IntStream.range(0, bandit.states())
        .filter(rank -> !shares.rulesOut(rank))
        .mapToObj(
            rank ->
                inRegion(bandit, shares.threshold(rank, precision), shares.state(rank), precision))
        .sorted((a, b) -> lexicographically(a.mass(), b.mass()))
        .map(Found::point)
        .toList();
  }

  private static Found inRegion(
      Bandit bandit, EnclosedArm threshold, int state, Precision precision) {
    Optional<Stability> stability =
        TangentStability.certify(piece(threshold, state, bandit.states()));
    Occupancy occupancy = threshold.mixedWithSwitch(state, bandit.alpha());
    List<DyadicInterval> mass =
        IntStream.range(0, bandit.states())
            .mapToObj(x -> occupancy.passive().get(x).plus(occupancy.active().get(x)))
            .toList();
    List<DyadicInterval> all = new ArrayList<>(mass);
    all.add(occupancy.reward());
    FixedPoint point =
        new FixedPoint(
            Precision.centres(mass),
            OptionalInt.of(state),
            true,
            stability,
            bandit.rewards().map(given -> occupancy.reward().centre()),
            precision.radiusOf(all));
    return new Found(point, mass);
  }

  /**
   * The region's matrix on vectors that sum to 0, in the basis eₓ − e_last. Mass in a state ahead
   * takes that much activation from the region's own state. A row is a sum of at most four
   * distributions, each entry of which meets two roundings of its own and three additions.
   */
  private static MatrixBall piece(EnclosedArm threshold, int state, int states) {
    int last = states - 1;
    double[] passive = threshold.estimates(state, false);
    double[] active = threshold.estimates(state, true);
    double[] lastRow = threshold.estimates(last, threshold.isActive(last));
    double[][] rows = new double[last][last];
    for (int x = 0; x < last; x++) {
      double[] row = threshold.estimates(x, threshold.isActive(x));
      int ahead = Boolean.compare(threshold.isActive(x), threshold.isActive(last));
      for (int y = 0; y < last; y++) {
        rows[x][y] = row[y] - lastRow[y] - Integer.signum(ahead) * (active[y] - passive[y]);
      }
    }
    return MatrixBall.around(rows, 4 * gamma(6));
  }

  private static int lexicographically(List<DyadicInterval> a, List<DyadicInterval> b) {
    return IntStream.range(0, a.size())
        .map(x -> a.get(x).minus(b.get(x)).provedSign())
        .filter(sign -> sign != 0)
        .findFirst()
        .orElse(0);
  }
}
