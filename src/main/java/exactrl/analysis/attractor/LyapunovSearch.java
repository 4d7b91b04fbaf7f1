package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.analysis.attractor.Cell.Branch;
import exactrl.analysis.attractor.Conditions.Feasible;
import exactrl.analysis.attractor.Conditions.Infeasible;
import exactrl.analysis.attractor.QuadraticFit.Step;
import exactrl.certificate.Convergence;
import exactrl.certificate.Leaf;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.UgapCertificate.Lyapunov;
import exactrl.certificate.UgapCertificate.Potential;
import exactrl.certificate.Word;
import exactrl.field.Doubles;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks for a Lyapunov function that is quadratic on the cell of each word of one length. Around a
 * degenerate fixed point orbits can converge while no iterate contracts; this still proves it.
 */
final class LyapunovSearch {
  static final int MAX_STATES = 16;
  static final int MAX_MEMORY = 4;

  private static final BigRational RHO = Rationals.of(998, 1000);

  /** Evaluations before each change of coordinates. */
  private static final int[] WARM_UP_EVALUATIONS = {60, 100};

  /** A fit is not begun without the budget for this many evaluations. */
  private static final int FEWEST_EVALUATIONS = 500;

  /** Forms and multipliers are multiplied by this, and rounded to integers. */
  private static final double SCALE = 1e9;

  private final PiecewiseMap phi;
  private final Vector<BigRational> fixedPoint;
  private final int memory;
  private final ExactFeasibility test;
  private final List<Cell> cells = new ArrayList<>();

  /** The tree's leaves. Those that descend get their multipliers after the fit. */
  private final List<Leaf> leaves = new ArrayList<>();

  private final List<Step> steps = new ArrayList<>();

  /** For each step, where its conditions stand among all those of its word. */
  private final List<int[]> positions = new ArrayList<>();

  /** Lays out the words of {@code memory} letters, and the steps between them. */
  LyapunovSearch(PiecewiseMap phi, Vector<BigRational> fixedPoint, int memory) {
    this.phi = phi;
    this.fixedPoint = fixedPoint;
    this.memory = memory;
    test = new ExactFeasibility(phi);
    grow(Cell.whole(phi));
  }

  private void grow(Cell cell) {
    Work.checkTime();
    if (cell.word().length() == memory) {
      cells.add(cell);
    }
    for (Branch branch : cell.branches(test, leaves::add)) {
      Conditions.Feasibility answer = branch.witness(test);
      if (answer instanceof Infeasible infeasible) {
        leaves.add(new Leaf.Impossible(cell.word(), List.of(branch.state()), infeasible.weights()));
      } else if (cell.word().length() == memory) {
        leaves.add(new Leaf.Descends(cell.word(), branch.state(), EXACT.matrix(List.of())));
      } else {
        grow(branch.enter(branch.product(), (Feasible) answer));
      }
    }
  }

  /** Whether the budget allows enough evaluations, each of which costs a word for each step. */
  boolean fits(long budget) {
    return budget / descents().size() >= FEWEST_EVALUATIONS;
  }

  Optional<Lyapunov> run(long budget, BigRational epsilon) {
    List<Word> words = cells.stream().map(Cell::word).toList();
    for (Leaf.Descends leaf : descents()) {
      Word word = leaf.after().then(leaf.next());
      if (!words.contains(word.rest())) {
        return Optional.empty();
      }
      addStep(word, words.indexOf(leaf.after()), words.indexOf(word.rest()));
    }
    QuadraticFit fit =
        QuadraticFit.of(
            cells.size(), steps, Doubles.nearest(inBasis(fixedPoint)), Doubles.nearest(RHO));
    for (int i = 0; i < WARM_UP_EVALUATIONS.length && !fit.isFinished(); i++) {
      fit.improve(WARM_UP_EVALUATIONS[i]);
      fit = fit.isFinished() ? fit : fit.preconditioned();
    }
    fit.improve((int) Math.min(budget / steps.size(), Integer.MAX_VALUE));
    return fit.isFinished() ? Optional.of(proof(fit, epsilon)) : Optional.empty();
  }

  private List<Leaf.Descends> descents() {
    return leaves.stream()
        .filter(Leaf.Descends.class::isInstance)
        .map(Leaf.Descends.class::cast)
        .toList();
  }

  /** At the fixed point the descent is 0, so a cell that holds it can use only tight conditions. */
  private void addStep(Word word, int from, int to) {
    int[] ranks = phi.ranks(word);
    List<Vector<BigRational>> all = new ArrayList<>(Identity.matrix(EXACT, phi.size).rows());
    for (int t = 0; t < ranks.length; t++) {
      all.add(phi.exactCondition(ranks, t, ranks[t], Side.REACHES));
      all.add(phi.exactCondition(ranks, t, ranks[t], Side.ENDS));
    }
    int[] signs = all.stream().mapToInt(column -> fixedPoint.dot(column).signum()).toArray();
    boolean touches = Arrays.stream(signs).allMatch(sign -> sign >= 0);
    int[] used = IntStream.range(0, all.size()).filter(i -> !touches || signs[i] == 0).toArray();
    Matrix<BigRational> basis = phi.classes.onBasis(Identity.matrix(EXACT, phi.size));
    double[][] rows =
        Dense.of(Arrays.stream(used).mapToObj(all::get).map(basis::timesColumn).toList());
    double[][] piece =
        Dense.of(
            phi.classes.onBasis(phi.exact(ranks[0])).rows().stream().map(this::inBasis).toList());
    steps.add(new Step(from, to, piece, rows, touches));
    positions.add(used);
  }

  /** A mass in the domain's affine basis, where the fit sees a single simplex. */
  private Vector<BigRational> inBasis(Vector<BigRational> mass) {
    Vector<BigRational> free = mass.select(phi.classes.freeStates());
    return free.concat(EXACT.vector(List.of(EXACT.subtract(BigRational.ONE, free.sum()))));
  }

  private Lyapunov proof(QuadraticFit fit, BigRational epsilon) {
    List<Potential> potentials = new ArrayList<>();
    double peak = 0;
    double floor = Double.POSITIVE_INFINITY;
    for (int i = 0; i < cells.size(); i++) {
      double[][] form = fit.form(i);
      potentials.add(
          new Potential(cells.get(i).word(), inside(cells.get(i)), scaledToIntegers(form)));
      peak = Math.max(peak, Arrays.stream(form).mapToDouble(Dense::largest).max().orElseThrow());
      floor = Math.min(floor, new Spectrum(form).smallest());
    }
    double c = Math.ceil(1.01 * Math.sqrt(16 * phi.classes.freeStates().length * peak / floor));
    List<Leaf> complete = new ArrayList<>();
    int step = 0;
    for (Leaf leaf : leaves) {
      complete.add(
          leaf instanceof Leaf.Descends descent
              ? new Leaf.Descends(descent.after(), descent.next(), multipliers(fit, step++))
              : leaf);
    }
    return new Lyapunov(
        Convergence.of(fixedPoint, Doubles.exactly(c), RHO, epsilon), potentials, complete);
  }

  private Matrix<BigRational> multipliers(QuadraticFit fit, int step) {
    int count = phi.size + 2 * (memory + 1);
    double[][] all = new double[count][count];
    double[][] used = fit.multipliers(step);
    int[] at = positions.get(step);
    for (int i = 0; i < at.length; i++) {
      for (int j = 0; j < at.length; j++) {
        all[at[i]][at[j]] = used[i][j];
      }
    }
    return scaledToIntegers(all);
  }

  /** The witness, with every entry raised a little: it may lie on the domain's edge. */
  private Vector<BigRational> inside(Cell cell) {
    Vector<BigRational> raised =
        EXACT.vector(
            cell.witness().length, x -> EXACT.of(1 + Math.round(cell.witness()[x] * SCALE)));
    return phi.classes.rescaled(raised);
  }

  private static Matrix<BigRational> scaledToIntegers(double[][] matrix) {
    return EXACT.matrix(
        Arrays.stream(matrix)
            .map(row -> EXACT.vector(row.length, y -> Doubles.exactly(Math.rint(row[y] * SCALE))))
            .toList());
  }
}
