package exactrl.lean;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.Convergence;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.PeriodicOrbit;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.UgapCertificate.TwoFixedPoints;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * States what a bandit's certificate shows, with the facts that other theorems assume beside it.
 */
final class AttractorTheorems {
  static final List<String> METHODS = List.of("contraction", "linear", "cycle", "two-fixed-points");

  private final LeanFile file;
  private final Bandit model;
  private final int states;

  private AttractorTheorems(LeanFile file, Bandit model) {
    this.file = file;
    this.model = model;
    this.states = model.states();
  }

  /** For a certificate that has passed its check, and has one of the {@link #METHODS}. */
  static void write(UgapCertificate certificate, LeanFile file) {
    AttractorTheorems theorems = new AttractorTheorems(file, certificate.model());
    theorems.model();
    Evidence evidence = certificate.evidence();
    if (evidence instanceof Proof proof) {
      theorems.attractor(proof);
    } else if (evidence instanceof TwoFixedPoints two) {
      theorems.fixedPoint("first", two.first());
      theorems.fixedPoint("second", two.second());
      theorems.noAttractor("first [] second []");
    } else {
      theorems.cycle(((PeriodicOrbit) evidence).points());
    }
  }

  private void model() {
    String vector = "Fin " + states + " → Rat";
    String matrix = "Fin " + states + " → " + vector;
    file.add(Syntax.comment("The bandit " + model.name()));
    define("Moves a passive arm.", "P0", matrix, Syntax.matrix(model.p0()));
    define("Moves an active arm.", "P1", matrix, Syntax.matrix(model.p1()));
    define("The priorities.", "ν", vector, Syntax.vector(model.priority().orElseThrow()));
    define("The budget.", "α", "Rat", Rationals.format(model.alpha()));
    file.add("variable (K : Type) [OrderedField K]");
    file.declare(
        "The mean-field map.",
        """
        abbrev Φ : (Fin %d → K) → Fin %1$d → K :=
          meanFieldMap (ofMatrix P0) (ofMatrix P1) (ofVector ν) (ofRat α)"""
            .formatted(states));
    fact(
        "The rows of P0 are distributions.",
        "P0_stochastic",
        "IsTransitionMatrix (ofMatrix P0 : _ → _ → K)");
    fact("So are those of P1.", "P1_stochastic", "IsTransitionMatrix (ofMatrix P1 : _ → _ → K)");
    fact("No priorities tie.", "priority_injective", "Function.Injective (ofVector ν : _ → K)");
    if (model.alpha().signum() > 0 && EXACT.less(model.alpha(), BigRational.ONE)) {
      file.theorem(
          "The budget is neither nothing nor everything.",
          "budget_proper",
          """
          : (0 : K) < ofRat α ∧ ofRat α < (1 : K) := by
            rw [ofRat_zero (K := K), ofRat_one (K := K)]; evaluate K""");
    }
    file.charge(CheckingCost.ofFractions(2.0 * states * states));
  }

  private void fixedPoint(String name, Vector<BigRational> point) {
    point(name, point);
    fact("It is a distribution.", name + "_isDist", "IsDist (ofVector " + name + " : _ → K)");
    file.theorem(
        "It is fixed.",
        name + "_fixed",
        ": Φ K (ofVector %s) = ofVector %1$s :=\n  funext (by unfold Φ; evaluate K)"
            .formatted(name));
    String splits = "IsNonDegenerateMeanField (ofVector ν) (ofRat α : K) (ofVector " + name + ")";
    if (model.map(EXACT).allocation(point).splitState().isPresent()) {
      fact("The budget runs out strictly inside a state.", name + "_nonDegenerate", splits);
    } else {
      fact("The budget runs out strictly inside no state.", name + "_degenerate", "¬ " + splits);
    }
    file.charge(CheckingCost.ofFractions(4.0 * states * states));
  }

  private void attractor(Proof proof) {
    Convergence bound = proof.convergence();
    fixedPoint("point", bound.fixedPoint());
    define("The constant of the bound.", "C", "Rat", Rationals.format(bound.c()));
    define("The rate of the bound.", "ρ", "Rat", Rationals.format(bound.rho()));
    file.add("/-! ## The proof, which need not be read -/");
    String evidence =
        proof instanceof Contraction tree
            ? ContractionProof.write(model, tree.leaves(), file)
            : LinearProof.write(model, bound, file);
    file.add("/-! ## The result -/");
    file.theorem(
        "Every orbit approaches the point at a geometric rate.",
        "converges",
        """
        : ∀ m : Fin %d → K, IsDist m → ∀ t : Nat,
            l1Norm (fun x => meanFieldIterate (Φ K) t m x - ofVector point x) ≤ ofRat C * ofRat ρ ^ t :=
          %s"""
            .formatted(states, evidence));
    file.theorem(
        "So it is a uniform global attractor.",
        "attractor",
        """
        [Archimedean K] : IsUniformGlobalAttractor (Φ K) (ofVector point) :=
          attractor_of_rate (by decide +kernel) (point_fixed K) (converges K)""");
  }

  /** The cycle is followed from its first point, and from another. */
  private void cycle(List<Vector<BigRational>> points) {
    List<String> names = new ArrayList<>();
    for (Vector<BigRational> point : points) {
      names.add("point" + names.size());
      point(names.get(names.size() - 1), point);
    }
    String fromFirst = orbit(names);
    int other = 1;
    while (points.get(other).equals(points.get(0))) {
      other++;
    }
    Collections.rotate(names, -other);
    file.charge(CheckingCost.ofFractions(4.0 * points.size() * states * states));
    noAttractor(fromFirst + " " + orbit(names));
  }

  private static String orbit(List<String> names) {
    return names.get(0) + " " + Syntax.list(names.subList(1, names.size()), name -> name);
  }

  private void noAttractor(String orbits) {
    file.theorem(
        "Two different distributions keep returning, so no point attracts them all.",
        "no_attractor",
        """
        : ¬ ∃ point, IsUniformGlobalAttractor (Φ K) point :=
          no_attractor_of_orbits %s (by decide +kernel)"""
            .formatted(orbits));
  }

  private void point(String name, Vector<BigRational> point) {
    define("A point of the certificate.", name, "Fin " + states + " → Rat", Syntax.vector(point));
  }

  private void define(String description, String name, String type, String value) {
    file.declare(description, "def " + name + " : " + type + " := " + value);
  }

  private void fact(String remark, String name, String statement) {
    file.theorem(remark, name, ": " + statement + " := by\n  evaluate K");
  }
}
