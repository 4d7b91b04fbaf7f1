package exactrl.analysis.attractor;

import static exactrl.enclosure.DoubleArrays.dot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Looks in doubles for the forms P and multipliers N ≥ 0 of a Lyapunov function. It wants every P,
 * and every step's ρ²·P(from) − P(to, after the step) − Gᵀ·N·G, to have eigenvalues of 1 or more,
 * and minimises the squared deficits of those below 1. The entries of N are squares of free
 * variables.
 */
final class QuadraticFit implements QuasiNewton.Objective {
  /** The least eigenvalue that leaves room for rounding. */
  private static final double ENOUGH = 0.05;

  /**
   * A step between two words' cells, in an affine basis of the domain.
   *
   * @param conditions rows g with m·g ≥ 0 on the step's cell
   * @param touches whether the cell holds the fixed point, so that only directions from it count
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Step(int from, int to, double[][] piece, double[][] conditions, boolean touches) {}

  /** A step in the fit's own coordinates, whose variables start at {@code at}. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Term(Step step, double[][] before, double[][] after, double[][] limits, int at) {}

  private final int words;
  private final int size;
  private final double rhoSquared;
  private final double[][] offset;
  private final double[][] basis;
  private final double[][] coordinates;
  private final List<Term> terms = new ArrayList<>();
  private final double[] fixedPoint;
  private double[] variables;
  private double least = Double.NEGATIVE_INFINITY;

  /** An offset x from the fixed point has the coordinates x·coordinates, which basis inverts. */
  private QuadraticFit(
      int words,
      List<Step> steps,
      double[] fixedPoint,
      double rhoSquared,
      double[][] coordinates,
      double[][] basis) {
    this.words = words;
    this.size = basis.length;
    this.fixedPoint = fixedPoint;
    this.rhoSquared = rhoSquared;
    this.coordinates = coordinates;
    this.basis = basis;
    double[][] offsets = new double[size + 1][size];
    for (int x = 0; x <= size; x++) {
      for (int y = 0; y < size; y++) {
        offsets[x][y] = (x == y ? 1 : 0) - fixedPoint[y];
      }
    }
    offset = Dense.times(offsets, coordinates);
    int at = words * size * size;
    for (Step step : steps) {
      terms.add(term(step, at));
      at += step.conditions().length * step.conditions().length;
    }
    variables = new double[at];
    Arrays.fill(variables, words * size * size, at, 0.1);
  }

  static QuadraticFit of(int words, List<Step> steps, double[] fixedPoint, double rho) {
    double[][] identity = Dense.identity(fixedPoint.length - 1);
    double[][] basis = new double[identity.length][];
    for (int x = 0; x < basis.length; x++) {
      basis[x] = Arrays.copyOf(identity[x], fixedPoint.length);
      basis[x][basis.length] = -1;
    }
    return new QuadraticFit(words, steps, fixedPoint, rho * rho, identity, basis);
  }

  private Term term(Step step, int at) {
    double[][] frame = Arrays.copyOf(basis, step.touches() ? size : size + 1);
    Arrays.fill(frame, size, frame.length, fixedPoint);
    return new Term(
        step,
        Dense.times(frame, offset),
        Dense.times(Dense.times(frame, step.piece()), offset),
        Dense.timesTransposed(frame, step.conditions()),
        at);
  }

  /**
   * A fresh fit in coordinates that make the mean of these forms a multiple of I, to converge
   * faster.
   */
  QuadraticFit preconditioned() {
    double[][] mean = new double[size][size];
    for (int word = 0; word < words; word++) {
      Dense.addTo(mean, 1.0 / words, square(variables, word * size * size, size));
    }
    Spectrum spectrum = new Spectrum(mean);
    double[][] stretch = new double[size][];
    double[][] shrink = new double[size][];
    double unit = Math.max(1, spectrum.smallest());
    for (int i = 0; i < size; i++) {
      double factor = Math.sqrt(Math.max(1, spectrum.value(i)) / unit);
      stretch[i] = Dense.scaled(spectrum.vector(i), factor);
      shrink[i] = Dense.scaled(spectrum.vector(i), 1 / factor);
    }
    return new QuadraticFit(
        words,
        terms.stream().map(Term::step).toList(),
        fixedPoint,
        rhoSquared,
        Dense.timesTransposed(coordinates, stretch),
        Dense.times(shrink, basis));
  }

  void improve(int evaluations) {
    variables = QuasiNewton.minimize(this, variables, evaluations);
  }

  /** A word's form in the offset x. */
  double[][] form(int word) {
    return Dense.congruence(coordinates, square(variables, word * size * size, size));
  }

  double[][] multipliers(int step) {
    return multipliers(variables, terms.get(step));
  }

  @Override
  public boolean isFinished() {
    return least > ENOUGH;
  }

  @Override
  public double evaluate(double[] point, double[] gradient) {
    least = Double.POSITIVE_INFINITY;
    double value = 0;
    double[][][] forms = new double[words][][];
    for (int word = 0; word < words; word++) {
      forms[word] = square(point, word * size * size, size);
      for (double[] deficit : deficits(forms[word])) {
        value += dot(deficit, deficit) * dot(deficit, deficit) / 2;
        addSquare(gradient, word * size * size, -1, deficit);
      }
    }
    for (Term term : terms) {
      Step step = term.step();
      double[][] descent = new double[term.before().length][term.before().length];
      Dense.addTo(descent, rhoSquared, Dense.congruence(term.before(), forms[step.from()]));
      Dense.addTo(descent, -1, Dense.congruence(term.after(), forms[step.to()]));
      Dense.addTo(descent, -1, Dense.congruence(term.limits(), multipliers(point, term)));
      for (double[] deficit : deficits(descent)) {
        value += dot(deficit, deficit) * dot(deficit, deficit) / 2;
        addSquare(
            gradient, step.from() * size * size, -rhoSquared, Dense.times(deficit, term.before()));
        addSquare(gradient, step.to() * size * size, 1, Dense.times(deficit, term.after()));
        addSquare(gradient, term.at(), 1, Dense.times(deficit, term.limits()));
      }
    }
    for (int i = words * size * size; i < point.length; i++) {
      gradient[i] *= 2 * point[i];
    }
    return value;
  }

  /** The eigenvectors whose values are below 1, each times √(1 − value). */
  private List<double[]> deficits(double[][] symmetric) {
    Spectrum spectrum = new Spectrum(symmetric);
    least = Math.min(least, spectrum.smallest());
    List<double[]> deficits = new ArrayList<>();
    for (int i = 0; i < symmetric.length; i++) {
      if (spectrum.value(i) < 1) {
        deficits.add(Dense.scaled(spectrum.vector(i), Math.sqrt(1 - spectrum.value(i))));
      }
    }
    return deficits;
  }

  private static double[][] multipliers(double[] point, Term term) {
    double[][] roots = square(point, term.at(), term.step().conditions().length);
    for (double[] row : roots) {
      Arrays.setAll(row, i -> row[i] * row[i]);
    }
    return roots;
  }

  private static double[][] square(double[] point, int at, int side) {
    double[][] matrix = new double[side][];
    Arrays.setAll(matrix, x -> Arrays.copyOfRange(point, at + x * side, at + (x + 1) * side));
    return matrix;
  }

  private static void addSquare(double[] gradient, int at, double factor, double[] vector) {
    for (int x = 0; x < vector.length; x++) {
      for (int y = 0; y < vector.length; y++) {
        gradient[at + x * vector.length + y] += factor * (vector[x] * vector[y]);
      }
    }
  }
}
