package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.analysis.attractor.SearchSummary.Stop;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.Trapping;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among the methods for a map with one fixed point that is not known to repel. The tree of
 * words suits few states, and is the simplest proof to check elsewhere. Traps suit many states.
 */
final class Portfolio {
  /** Up to this many states the tree goes before traps, and is kept however loose it is. */
  private static final int FEW_STATES = 8;

  /** Past this many, even a small tree costs more than traps. */
  private static final int MANY_STATES = 15;

  /** Most trees are this small, so the other methods wait until one is larger. */
  private static final int SMALL_TREE = 1_000;

  /** A tree that promises this many times the steps of the simulated orbits is too loose. */
  private static final int LOOSE = 10;

  private final PiecewiseMap phi;
  private final long budget;
  private final BigRational epsilon;
  private final Supplier<Optional<Evidence>> cycle;
  private @Nullable TreeSearch tree;
  private @Nullable TrapSearch traps;
  private boolean trapsTried;
  private Stop stop = Stop.BUDGET;
  private int memory;

  Portfolio(
      PiecewiseMap phi, long budget, BigRational epsilon, Supplier<Optional<Evidence>> cycle) {
    this.phi = phi;
    this.budget = budget;
    this.epsilon = epsilon;
    this.cycle = cycle;
  }

  Optional<Evidence> decide(FixedPoint only) {
    boolean few = phi.size <= FEW_STATES;
    Optional<Evidence> found = Optional.empty();
    if (phi.size <= MANY_STATES) {
      found = tree(only, few ? SMALL_TREE : 2 * SMALL_TREE);
    }
    if (found.isEmpty() && !few && traps(only).settling().settles()) {
      found = trapping(only).map(proof -> proof);
    }
    found = found.or(cycle);
    // Toward a non-degenerate fixed point that attracts, some finite tree always contracts.
    if (!only.nonDegenerate()) {
      found =
          found.or(() -> tree(only, budget / 20)).or(() -> trapping(only)).or(() -> lyapunov(only));
    }
    return found.or(() -> tree(only, budget)).or(() -> trapping(only));
  }

  /** Why the tree did not decide. */
  Stop stop() {
    return stop;
  }

  SearchSummary summary(Stop outcome, CycleSearch cycles) {
    return new SearchSummary(
        tree == null ? 0 : tree.words(),
        tree == null ? 0 : tree.longestWord(),
        budget,
        outcome,
        memory,
        cycles.periods(),
        cycles.unsolvedPeriod(),
        Optional.ofNullable(traps).map(TrapSearch::settling),
        Optional.ofNullable(traps).flatMap(TrapSearch::trapped));
  }

  /** Grows the tree to this many words. A complete one gives way to traps that are much sharper. */
  private Optional<Evidence> tree(FixedPoint only, long words) {
    if (tree == null) {
      tree = new TreeSearch(phi, 0);
    }
    stop = tree.growTo(Math.min(words, budget));
    if (stop != Stop.DECIDED) {
      return Optional.empty();
    }
    long allowed =
        Math.min(Math.min(budget, Dynamics.defaultBudget(phi.size) / 20), 2 * SMALL_TREE);
    Contraction proof = tree.sharpened(allowed, only.mass(), epsilon);
    if (phi.size <= FEW_STATES
        || Settling.stepsOf(proof) <= LOOSE * traps(only).settling().steps()) {
      return Optional.of(proof);
    }
    return trapping(only)
        .<Evidence>map(
            sharper ->
                sharper.convergence().steps().compareTo(proof.convergence().steps()) < 0
                    ? sharper
                    : proof)
        .or(() -> Optional.of(proof));
  }

  private TrapSearch traps(FixedPoint only) {
    if (traps == null) {
      traps = Work.stage("simulation", () -> new TrapSearch(phi, only.mass(), budget));
    }
    return traps;
  }

  private Optional<Trapping> trapping(FixedPoint only) {
    if (trapsTried) {
      return Optional.empty();
    }
    trapsTried = true;
    TrapSearch search = traps(only);
    return Work.stage("traps", () -> search.run(epsilon));
  }

  private Optional<Evidence> lyapunov(FixedPoint only) {
    Optional<Evidence> proof = Optional.empty();
    while (proof.isEmpty()
        && memory < LyapunovSearch.MAX_MEMORY
        && phi.size <= LyapunovSearch.MAX_STATES) {
      LyapunovSearch search = new LyapunovSearch(phi, only.mass(), memory + 1);
      if (!search.fits(budget)) {
        break;
      }
      memory++;
      proof = Work.stage("Lyapunov function", () -> search.run(budget, epsilon)).map(it -> it);
    }
    return proof;
  }
}
