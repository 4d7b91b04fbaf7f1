package exactrl.certificate;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.Lyapunov;
import exactrl.certificate.UgapCertificate.PeriodicOrbit;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.UgapCertificate.Tree;
import exactrl.certificate.UgapCertificate.TwoFixedPoints;
import exactrl.certificate.UgapCertificate.UnstableFixedPoint;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Distributions;
import exactrl.meanfield.MeanField;
import exactrl.meanfield.MeanFieldMap;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Verifies a {@link UgapCertificate} from the definitions alone. It searches for nothing. */
public final class UgapChecker {
  /** The first thing that is wrong with a certificate, and its place there. */
  public record Flaw(String place, String reason) {
    @Override
    public String toString() {
      return place + ": " + reason;
    }
  }

  static final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Flaw flaw;

    Rejection(String place, String reason) {
      this.flaw = new Flaw(place, reason);
    }
  }

  private final Bandit model;
  private final MeanFieldMap<BigRational> map;

  private UgapChecker(Bandit model) {
    require(model.states() > 0, "model", "has no states");
    require(model.priority().isPresent(), "model", "has no priority");
    require(
        model.priority().orElseThrow().toList().stream().distinct().count() == model.states(),
        "model.priority",
        "has a tie");
    require(
        model.alpha().signum() >= 0 && EXACT.lessOrEqual(model.alpha(), BigRational.ONE),
        "model.alpha",
        "is not between 0 and 1");
    require(
        EXACT.equal(model.classes().shares().sum(), BigRational.ONE),
        "model.classes",
        "the shares do not sum to 1");
    this.model = model;
    this.map = model.map(EXACT);
    for (int x = 0; x < model.states(); x++) {
      requireDistribution("model.P0[" + x + "]", model.p0().row(x));
      requireDistribution("model.P1[" + x + "]", model.p1().row(x));
    }
  }

  /** Empty exactly when the evidence establishes its verdict for the certificate's model. */
  public static Optional<Flaw> check(UgapCertificate certificate) {
    return flawIn(() -> new UgapChecker(certificate.model()).verify(certificate.evidence()));
  }

  /**
   * As {@link #check}, but the fixed point is not looked at, and may be approximate. Traps show
   * that any two orbits draw together, and by Brouwer's theorem one of them is a fixed point.
   */
  public static Optional<Flaw> checkWithoutFixedPoint(Bandit model, Trapping proof) {
    return flawIn(() -> new UgapChecker(model).verifyRate(proof));
  }

  /** Empty if a certificate can be about this model: stochastic, without ties, α in [0, 1]. */
  public static Optional<Flaw> checkModel(Bandit model) {
    return flawIn(() -> new UgapChecker(model));
  }

  private static Optional<Flaw> flawIn(Runnable check) {
    try {
      check.run();
      return Optional.empty();
    } catch (Rejection rejection) {
      return Optional.of(rejection.flaw);
    }
  }

  private void verify(Evidence evidence) {
    if (evidence instanceof Proof proof) {
      verifyProof(proof);
    } else if (evidence instanceof TwoFixedPoints two) {
      requireFixed("points[0]", two.first());
      requireFixed("points[1]", two.second());
      require(!coincide(two.first(), two.second()), "points", "are the same point");
    } else if (evidence instanceof PeriodicOrbit orbit) {
      verifyCycle(orbit.points());
    } else {
      verifyUnstable(((UnstableFixedPoint) evidence).point());
    }
  }

  private void verifyProof(Proof proof) {
    verifyRate(proof);
    requireFixed("fixedPoint", proof.convergence().fixedPoint());
    if (proof instanceof Lyapunov lyapunov) {
      new LyapunovChecker(model, proof.convergence()).check(lyapunov);
    }
  }

  /** All that does not depend on the fixed point. */
  private void verifyRate(Proof proof) {
    Convergence bound = proof.convergence();
    require(
        bound.rho().signum() >= 0 && EXACT.less(bound.rho(), BigRational.ONE),
        "rho",
        "is not in [0, 1)");
    require(bound.epsilon().signum() > 0, "epsilon", "is not positive");
    if (proof instanceof Tree tree) {
      require(EXACT.less(model.alpha(), BigRational.ONE), "model.alpha", "is 1, in no region");
      new TreeChecker(model, tree).check();
    } else if (proof instanceof Trapping trapping) {
      new TrapChecker(model).check(trapping);
    } else {
      LinearChecker.check(
          onlyPiece().orElseThrow(() -> new Rejection("model", "its map is not linear")),
          model.classes(),
          bound);
    }
    BigInteger needed = proof.stepsNeeded();
    require(
        bound.steps().compareTo(needed) >= 0,
        "steps",
        "the bound falls to epsilon only after " + needed);
  }

  private void verifyCycle(List<Vector<BigRational>> points) {
    require(
        points.stream().anyMatch(point -> !coincide(point, points.get(0))),
        "points",
        "a cycle needs two different points");
    requireInDomain("points[0]", points.get(0));
    for (int i = 0; i < points.size(); i++) {
      int next = (i + 1) % points.size();
      require(
          coincide(map.apply(points.get(i)), points.get(next)),
          "points[" + i + "]",
          "the map does not take it to points[" + next + "]");
    }
  }

  /**
   * Under uniform attraction, orbits that start near the fixed point stay where Φ is this matrix,
   * and converge. Their differences span the tangent space, so the matrix would be stable.
   */
  private void verifyUnstable(Vector<BigRational> point) {
    requireFixed("points[0]", point);
    OptionalInt split = map.allocation(point).splitState();
    require(split.isPresent() || onlyPiece().isPresent(), "points[0]", "is degenerate");
    Matrix<BigRational> k =
        onlyPiece().orElseGet(() -> PriorityRegion.of(model, split.getAsInt()).piece());
    require(!MeanField.isStableOnTangent(model.classes().confined(k)), "points[0]", "is stable");
  }

  private Optional<Matrix<BigRational>> onlyPiece() {
    if (model.alpha().isZero() || model.p0().equals(model.p1())) {
      return Optional.of(model.p0());
    }
    return EXACT.equal(model.alpha(), BigRational.ONE) ? Optional.of(model.p1()) : Optional.empty();
  }

  private void requireFixed(String place, Vector<BigRational> point) {
    requireInDomain(place, point);
    require(coincide(map.apply(point), point), place, "is not a fixed point of the model");
  }

  private void requireInDomain(String place, Vector<BigRational> point) {
    requireDistribution(place, point);
    require(model.classes().contains(point), place, "does not give each class its share");
  }

  private void requireDistribution(String place, Vector<BigRational> vector) {
    require(
        vector.size() == model.states() && Distributions.isDist(vector),
        place,
        "is not a distribution over the states");
  }

  /** Long numbers are compared without the cost of bringing them to lowest terms. */
  private static int signOfSum(Vector<BigRational> vector) {
    return RationalVector.from(vector).numerators().sum().signum();
  }

  private static boolean coincide(Vector<BigRational> a, Vector<BigRational> b) {
    return a.size() == b.size() && signOfSum(a.minus(b).abs()) == 0;
  }

  static void require(boolean satisfied, String place, String reason) {
    if (!satisfied) {
      throw new Rejection(place, reason);
    }
  }
}
