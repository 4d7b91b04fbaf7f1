package exactrl.certificate;

import static exactrl.certificate.UgapChecker.require;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.certificate.UgapCertificate.Lyapunov;
import exactrl.certificate.UgapCertificate.Potential;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Checks a piecewise quadratic Lyapunov function, exactly. Let x be m − m* without the last entry
 * of each class, which leaves n entries. Each of some words u of one length has a cell with volume,
 * and V_u(m) = x·P_u·xᵀ. A leaf u·r that descends shows V_v(Φ(m)) ≤ ρ²·V_u(m) on its closed cell,
 * where v is u·r less its first letter.
 *
 * <p>In a complete tree those cells cover the domain, and the closed cell of each u. So every orbit
 * has potentials that fall by ρ² a step. They start below 4p, for the largest diagonal entry p, and
 * ‖m − m*‖₁² ≤ 4n·‖x‖₂², so c²·P_u ⪰ 16n·p·I gives the bound.
 */
final class LyapunovChecker {
  private final Bandit model;
  private final ArmClasses classes;
  private final int states;
  private final int dimension;
  private final Convergence bound;
  private final Map<Word, Matrix<BigRational>> forms = new HashMap<>();
  private final Map<Integer, PriorityRegion> regions = new HashMap<>();

  /** Takes a distribution to its x. */
  private final Matrix<BigRational> offset;

  /** Its rows span the domain, on which alone a descent must hold. */
  private final Matrix<BigRational> basis;

  LyapunovChecker(Bandit model, Convergence bound) {
    this.model = model;
    this.bound = bound;
    states = model.states();
    classes = model.classes();
    int[] free = classes.freeStates();
    dimension = free.length;
    basis = classes.onBasis(Identity.matrix(EXACT, states));
    offset =
        EXACT.matrix(
            Identity.matrix(EXACT, states).rows().stream()
                .map(corner -> corner.minus(bound.fixedPoint()).select(free))
                .toList());
  }

  void check(Lyapunov proof) {
    require(!proof.potentials().isEmpty(), "potentials", "there are none");
    int memory = proof.potentials().get(0).word().length();
    BigRational peak = BigRational.ZERO;
    for (int i = 0; i < proof.potentials().size(); i++) {
      Potential potential = proof.potentials().get(i);
      String place = "potentials[" + i + "]";
      require(potential.word().length() == memory, place, "its word has another length");
      requireSquare(potential.form(), dimension, place);
      requireVolume(potential, place);
      require(forms.put(potential.word(), potential.form()) == null, place, "repeats a word");
      for (int x = 0; x < dimension; x++) {
        peak = EXACT.max(peak, potential.form().get(x, x));
      }
    }
    require(peak.signum() > 0 && bound.c().signum() > 0, "C", "or every potential is not positive");
    Matrix<BigRational> floor =
        scaled(Identity.matrix(EXACT, dimension), EXACT.multiply(peak, EXACT.of(16L * dimension)));
    for (Potential potential : proof.potentials()) {
      require(
          isSemidefinite(minus(scaled(potential.form(), square(bound.c())), floor)),
          "C",
          "is too small for the potential of the word '" + potential.word() + "'");
    }
    for (int i = 0; i < proof.leaves().size(); i++) {
      if (proof.leaves().get(i) instanceof Leaf.Descends leaf) {
        Work.checkTime();
        requireDescent(leaf, "leaves[" + i + "]");
      }
    }
  }

  /** A condition that every start meets with equality, and may, takes no volume away. */
  private void requireVolume(Potential potential, String place) {
    Vector<BigRational> point = potential.inside();
    require(classes.contains(point), place, "has no distribution");
    List<Vector<BigRational>> conditions = conditions(potential.word(), place);
    for (int i = 0; i < conditions.size(); i++) {
      boolean vacuous = i % 2 == 0 && classes.vanishes(conditions.get(i));
      require(
          vacuous || point.dot(conditions.get(i)).signum() > 0,
          place,
          "its point is not strictly inside the cell of the word '" + potential.word() + "'");
    }
  }

  /** The descent, less a sum of products of conditions, is a semidefinite form in m. */
  private void requireDescent(Leaf.Descends leaf, String place) {
    Word word = leaf.after().then(leaf.next());
    List<Vector<BigRational>> rows = new ArrayList<>(Identity.matrix(EXACT, states).rows());
    rows.addAll(conditions(word, place));
    requireSquare(leaf.multipliers(), rows.size(), place);
    require(
        leaf.multipliers().rows().stream().allMatch(row -> row.smallest().signum() >= 0),
        place,
        "has a negative multiplier");
    Matrix<BigRational> moved = region(word.letters()[0], place).piece().times(offset);
    Matrix<BigRational> descent =
        minus(
            scaled(sandwich(offset, form(leaf.after(), place)), square(bound.rho())),
            sandwich(moved, form(word.rest(), place)));
    require(
        isSemidefinite(
            sandwich(
                basis,
                minus(descent, sandwich(EXACT.matrix(rows).transpose(), leaf.multipliers())))),
        place,
        "the multipliers do not show a descent on the word '" + word + "'");
  }

  /** For each step, the columns on the start for "reaches" and then for "ends". */
  private List<Vector<BigRational>> conditions(Word word, String place) {
    List<Vector<BigRational>> columns = new ArrayList<>();
    int[] letters = word.letters();
    for (int t = letters.length - 1; t >= 0; t--) {
      PriorityRegion region = region(letters[t], place);
      columns.replaceAll(region.piece()::timesColumn);
      columns.addAll(0, List.of(region.reaches(), region.ends()));
    }
    return columns;
  }

  private PriorityRegion region(int state, String place) {
    require(0 <= state && state < states, place, "names a state that the model does not have");
    return regions.computeIfAbsent(state, x -> PriorityRegion.of(model, x));
  }

  private Matrix<BigRational> form(Word word, String place) {
    Matrix<BigRational> form = forms.get(word);
    if (form == null) {
      throw new UgapChecker.Rejection(place, "the word '" + word + "' has no potential");
    }
    return form;
  }

  /** Whether v·M·vᵀ ≥ 0 for all v, by elimination in M + Mᵀ. */
  private static boolean isSemidefinite(Matrix<BigRational> form) {
    List<Vector<BigRational>> rows =
        new ArrayList<>(minus(form, scaled(form.transpose(), EXACT.of(-1))).rows());
    for (int x = 0; x < rows.size(); x++) {
      Vector<BigRational> pivotRow = RationalVector.from(rows.get(x)).reduced();
      BigRational pivot = pivotRow.get(x);
      if (pivot.signum() < 0 || (pivot.isZero() && !pivotRow.abs().sum().isZero())) {
        return false;
      }
      for (int y = x + 1; y < rows.size() && !pivot.isZero(); y++) {
        rows.set(y, rows.get(y).minus(pivotRow.scale(EXACT.divide(rows.get(y).get(x), pivot))));
      }
    }
    return true;
  }

  private static void requireSquare(Matrix<BigRational> matrix, int size, String place) {
    require(
        matrix.rowCount() == size && matrix.columnCount() == size,
        place,
        "needs a matrix of " + size + " x " + size);
  }

  private static Matrix<BigRational> sandwich(
      Matrix<BigRational> outer, Matrix<BigRational> inner) {
    return outer.times(inner).times(outer.transpose());
  }

  private static Matrix<BigRational> minus(Matrix<BigRational> a, Matrix<BigRational> b) {
    return EXACT.matrix(
        IntStream.range(0, a.rowCount()).mapToObj(x -> a.row(x).minus(b.row(x))).toList());
  }

  private static Matrix<BigRational> scaled(Matrix<BigRational> matrix, BigRational factor) {
    return EXACT.matrix(matrix.rows().stream().map(row -> row.scale(factor)).toList());
  }

  private static BigRational square(BigRational value) {
    return EXACT.multiply(value, value);
  }
}
