package exactrl.certificate;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Why a bandit's mean-field map Φ has a uniform global attractor, or has none. {@link UgapChecker}
 * needs nothing else to verify it.
 */
public record UgapCertificate(Bandit model, Evidence evidence) {
  /** A proof or a refutation. */
  public sealed interface Evidence {}

  /** Evidence that one fixed point attracts uniformly every mass with the shares of the classes. */
  public sealed interface Proof extends Evidence {
    Convergence convergence();

    /** The first step from which the rest of the proof puts every orbit within ε. */
    default BigInteger stepsNeeded() {
      return Convergence.stepsUntil(
          convergence().c(), convergence().rho(), convergence().epsilon());
    }
  }

  /** A proof by cases over a complete tree of words. */
  public sealed interface Tree extends Proof {
    /** Those that share a prefix stand together. */
    List<Leaf> leaves();
  }

  /** Each leaf contracts or cannot occur. */
  public record Contraction(Convergence convergence, List<Leaf> leaves) implements Tree {
    public Contraction {
      leaves = List.copyOf(leaves);
    }
  }

  /** Each leaf descends or cannot occur. */
  public record Lyapunov(Convergence convergence, List<Potential> potentials, List<Leaf> leaves)
      implements Tree {
    public Lyapunov {
      potentials = List.copyOf(potentials);
      leaves = List.copyOf(leaves);
    }
  }

  /**
   * A Lyapunov function on the starts that follow a word: x·form·xᵀ, where x is m − m* without the
   * last entry of each class.
   *
   * @param inside a start that meets the word's conditions strictly
   */
  public record Potential(Word word, Vector<BigRational> inside, Matrix<BigRational> form) {}

  /**
   * Ever smaller boxes hold every orbit, and in the last one any two orbits draw together.
   *
   * @param period every so many steps, the gaps between their cumulative masses shrink by ρ a step
   * @param weights the proportions of the bound on those gaps, by rank
   */
  public record Trapping(
      Convergence convergence, List<Trap> traps, int period, List<Double> weights)
      implements Proof {
    public Trapping {
      traps = List.copyOf(traps);
      weights = List.copyOf(weights);
    }

    /** A box can be narrower than ε long before C·ρᵗ is. */
    @Override
    public BigInteger stepsNeeded() {
      double epsilon = Interval.of(convergence.epsilon()).lo();
      return traps.stream()
          .filter(trap -> trap.box().diameter() <= epsilon)
          .map(trap -> BigInteger.valueOf(trap.step()))
          .reduce(Proof.super.stepsNeeded(), BigInteger::min);
    }

    public Trapping withFewestSteps() {
      Convergence bound = convergence;
      return new Trapping(
          new Convergence(
              bound.fixedPoint(), bound.c(), bound.rho(), bound.epsilon(), stepsNeeded()),
          traps,
          period,
          weights);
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

  /** How fast a proof says that every orbit converges. */
  public Optional<Convergence> convergence() {
    return evidence instanceof Proof proof ? Optional.of(proof.convergence()) : Optional.empty();
  }
}
