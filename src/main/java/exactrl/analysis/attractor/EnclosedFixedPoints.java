package exactrl.analysis.attractor;

import static exactrl.enclosure.Rounding.gamma;

import exactrl.analysis.arm.EnclosedClasses;
import exactrl.analysis.arm.EnclosedClasses.Occupancy;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.Precision;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.MatrixBall;
import exactrl.linalg.Stability;
import exactrl.linalg.TangentStability;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.Arrays;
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
                inRegion(
                    bandit,
                    shares.thresholds.policy(rank, precision),
                    shares.thresholds.ranking().indexAt(rank),
                    precision))
        .sorted((a, b) -> lexicographically(a.mass(), b.mass()))
        .map(Found::point)
        .toList();
  }

  private static Found inRegion(
      Bandit bandit, EnclosedClasses threshold, int state, Precision precision) {
    Optional<Stability> stability =
        TangentStability.certify(piece(threshold, state, bandit.classes()));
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
   * The region's matrix on the tangent space, in the basis eₓ − e_last of each class. Mass in a
   * state ahead takes that much activation from the region's own state. A row is a sum of at most
   * four distributions, each entry of which meets two roundings of its own and three additions.
   */
  private static MatrixBall piece(EnclosedClasses threshold, int state, ArmClasses classes) {
    int[] free = classes.freeStates();
    double[] passive = threshold.estimates(state, false);
    double[] active = threshold.estimates(state, true);
    double[][] rows = new double[free.length][];
    for (int i = 0; i < free.length; i++) {
      int last = classes.end(classes.classOf(free[i])) - 1;
      double[] row = threshold.estimates(free[i], threshold.isActive(free[i]));
      double[] lastRow = threshold.estimates(last, threshold.isActive(last));
      int ahead =
          Integer.signum(Boolean.compare(threshold.isActive(free[i]), threshold.isActive(last)));
      rows[i] =
          Arrays.stream(free)
              .mapToDouble(y -> row[y] - lastRow[y] - ahead * (active[y] - passive[y]))
              .toArray();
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
