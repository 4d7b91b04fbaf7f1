package exactrl.certificate;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.List;

/**
 * Why a bandit's mean-field map Φ has a uniform global attractor, or has none. {@link UgapChecker}
 * needs nothing else to verify it.
 */
public record UgapCertificate(Bandit model, Evidence evidence) {
  /** A proof or a refutation. */
  public sealed interface Evidence {}

  /** Evidence that one fixed point attracts the simplex uniformly. */
  public sealed interface Proof extends Evidence {
    Convergence convergence();
  }

  /** The leaves of a complete tree of words; those that share a prefix stand together. */
  public record Contraction(Convergence convergence, List<Leaf> leaves) implements Proof {
    public Contraction {
      leaves = List.copyOf(leaves);
    }
  }

  /** Φ is one stochastic matrix, which is stable on the tangent space. */
  public record Linear(Convergence convergence) implements Proof {}

  /** Two orbits that never meet. */
  public record TwoFixedPoints(Vector<BigRational> first, Vector<BigRational> second)
      implements Evidence {}

  /** Φ takes each point to the next, and the last to the first. */
  public record PeriodicOrbit(List<Vector<BigRational>> points) implements Evidence {
    public PeriodicOrbit {
      points = List.copyOf(points);
    }
  }

  /** Φ is one matrix around this fixed point, and that matrix is not stable. */
  public record UnstableFixedPoint(Vector<BigRational> point) implements Evidence {}

  /** Whether the evidence is for the attractor, and not against it. */
  public boolean proves() {
    return evidence instanceof Proof;
  }
}
