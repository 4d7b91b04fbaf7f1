package exactrl.audit;

import static exactrl.enclosure.DoubleArrays.largestMagnitude;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.sumAtMost;

import exactrl.audit.OrbitAudit.StepError;
import exactrl.field.Vector;
import exactrl.meanfield.OrbitPoint;
import exactrl.meanfield.ProvedPoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The errors along an orbit, in flat memory: of each stretch, only the worst steps are kept. */
final class OrbitErrors {
  private record Sizes(double ulp, double massUlps, double activationUlps, double massNorm) {
    static Sizes of(ProvedPoint exact, OrbitPoint<Double> approximate) {
      double[] ofMass = errors(exact, ProvedPoint::massErrors, approximate.mass());
      double[] ofActivation =
          errors(exact, ProvedPoint::activationErrors, approximate.activation());
      double ulp = RoundingError.ulpAt(exact.largestMass());
      return new Sizes(
          ulp, largestMagnitude(ofMass) / ulp, largestMagnitude(ofActivation) / ulp, norm(ofMass));
    }
  }

  /** A step that may turn out to be the worst. Only then is its error split. */
  private record Sample(
      int step,
      ProvedPoint exact,
      OrbitPoint<Double> approximate,
      Optional<ProvedPoint> ideal,
      Sizes sizes) {
    boolean isAt(ProvedPoint point, OrbitPoint<Double> inDoubles) {
      return exact.equals(point) && approximate.mass().equals(inDoubles.mass());
    }

    StepError measured() {
      return new StepError(
          step,
          error(ProvedPoint::massErrors, approximate.mass()),
          error(ProvedPoint::activationErrors, approximate.activation()));
    }

    private RoundingError error(
        BiFunction<ProvedPoint, Vector<Double>, double[]> errors, Vector<Double> values) {
      return RoundingError.isFinite(values)
          ? RoundingError.of(
              errors.apply(exact, values),
              sizes.ulp,
              ideal.map(point -> errors.apply(point, values)))
          : RoundingError.infinite(sizes.ulp);
    }
  }

  private final int steps;
  private final List<StepError> peaks = new ArrayList<>();
  private int stretchEnd;
  private @Nullable Sample previous;
  private @Nullable Sample worstMass;
  private @Nullable Sample worstActivation;
  private double latest;
  private double largest;

  OrbitErrors(int steps) {
    this.steps = steps;
  }

  void add(
      int step, ProvedPoint exact, OrbitPoint<Double> approximate, Optional<ProvedPoint> ideal) {
    if (step == stretchEnd) {
      peaks.addAll(worstOfStretch());
      worstMass = null;
      worstActivation = null;
      stretchEnd += OrbitAudit.stretch(Math.max(steps, step));
    }
    // At a fixed point of both orbits, measuring again would be most of the work.
    Sample sample =
        previous != null && previous.isAt(exact, approximate)
            ? new Sample(step, exact, approximate, ideal, previous.sizes)
            : new Sample(step, exact, approximate, ideal, Sizes.of(exact, approximate));
    previous = sample;
    if (worstMass == null || sample.sizes.massUlps > worstMass.sizes.massUlps) {
      worstMass = sample;
    }
    if (worstActivation == null
        || sample.sizes.activationUlps > worstActivation.sizes.activationUlps) {
      worstActivation = sample;
    }
    latest = sample.sizes.massNorm;
    largest = Math.max(largest, latest);
  }

  List<StepError> peaks() {
    return Stream.concat(peaks.stream(), worstOfStretch().stream()).toList();
  }

  /** At least the ℓ¹ error of the masses at the last step. */
  double latest() {
    return latest;
  }

  /** At least that at any step. */
  double largest() {
    return largest;
  }

  private List<StepError> worstOfStretch() {
    if (worstMass == null || worstActivation == null) {
      return List.of();
    }
    return (worstMass.step == worstActivation.step
            ? Stream.of(worstMass)
            : Stream.of(worstMass, worstActivation))
        .sorted(Comparator.comparingInt(Sample::step))
        .map(Sample::measured)
        .toList();
  }

  private static double[] errors(
      ProvedPoint exact,
      BiFunction<ProvedPoint, Vector<Double>, double[]> errors,
      Vector<Double> values) {
    return RoundingError.isFinite(values)
        ? errors.apply(exact, values)
        : new double[] {Double.POSITIVE_INFINITY};
  }

  /**
   * Each error is within one ULP, or two roundings, of its distance from a centre. That is within
   * 2^−BITS of the point, and cutting the doubles to the centre's places adds less than as much.
   */
  private static double norm(double[] errors) {
    double sum = 0;
    for (double error : errors) {
      sum += Math.abs(error);
    }
    return addUp(sumAtMost(sum, errors.length + 2), Math.scalb(2.0, -RoundingError.BITS));
  }
}
