package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.attractor.Cell.Branch;
import exactrl.analysis.attractor.Conditions.Feasibility;
import exactrl.analysis.attractor.Conditions.Feasible;
import exactrl.analysis.attractor.Conditions.Infeasible;
import exactrl.analysis.attractor.SearchSummary.Stop;
import exactrl.certificate.Convergence;
import exactrl.certificate.Leaf;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.Word;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;

/** Grows the tree of words depth first, in doubles, until each leaf contracts or cannot occur. */
final class TreeSearch {
  /** Added to a spread, to allow for its rounding error. */
  private static final double ROUNDING_MARGIN = 1e-12;

  private final ExactFeasibility test;
  private final double leastDecay;
  private final LongConsumer progress;
  private final Deque<Branch> pending = new ArrayDeque<>();
  private final List<Leaf> leaves = new ArrayList<>();

  /** For each length, the largest spread of an inner word. */
  private final List<Double> widestSpread = new ArrayList<>(List.of(1.0));

  private double decay = Double.POSITIVE_INFINITY;
  private long words;
  private long spent;
  private int longestWord;

  /** A leaf of length n must have a spread below exp(−n·leastDecay). */
  TreeSearch(PiecewiseMap phi, double leastDecay, LongConsumer progress) {
    this.progress = progress;
    this.test = new ExactFeasibility(phi);
    this.leastDecay = leastDecay;
    expand(Cell.simplex(phi));
  }

  /**
   * Continues until this many words have been visited in all; one with many conditions counts as
   * several.
   */
  Stop growTo(long budget) {
    while (!pending.isEmpty()) {
      if (spent >= budget) {
        return Stop.BUDGET;
      }
      if (pending.peek().from().word().length() + 1 >= Word.MAX_LENGTH) {
        return Stop.WORD_LENGTH;
      }
      visit(pending.pop());
    }
    return Stop.DECIDED;
  }

  private void visit(Branch branch) {
    Word after = branch.from().word();
    int length = after.length() + 1;
    words++;
    int cost = 1 + branch.conditions().all().size() / (2 * branch.from().phi().size);
    spent += cost;
    progress.accept(cost);
    longestWord = Math.max(longestWord, length);
    double[][] product = branch.product();
    double spread = Dense.spread(product) + ROUNDING_MARGIN;
    double ownDecay = -StrictMath.log(spread + ROUNDING_MARGIN) / length;
    if (ownDecay > leastDecay) {
      decay = Math.min(decay, ownDecay);
      leaves.add(new Leaf.Contracts(after, branch.state()));
      return;
    }
    Feasibility answer = branch.witness(test);
    if (answer instanceof Infeasible infeasible) {
      leaves.add(new Leaf.Impossible(after, List.of(branch.state()), infeasible.weights()));
      return;
    }
    if (widestSpread.size() == length) {
      widestSpread.add(spread);
    }
    widestSpread.set(length, Math.max(widestSpread.get(length), spread));
    expand(branch.enter(product, (Feasible) answer));
  }

  private void expand(Cell cell) {
    cell.branches(test, leaves::add).forEach(pending::push);
  }

  long words() {
    return words;
  }

  int longestWord() {
    return longestWord;
  }

  /** −ln ρ, for the best ρ that the leaves allow. */
  double decay() {
    return decay;
  }

  /** The complete tree, with short constants that are rounded the safe way. */
  Contraction proof(Vector<BigRational> fixedPoint, BigRational epsilon) {
    BigDecimal gap =
        new BigDecimal(-0.999 * StrictMath.expm1(-decay))
            .round(new MathContext(2, RoundingMode.DOWN));
    double logRho = StrictMath.log1p(-gap.doubleValue());
    double logOvershoot = 0;
    for (int length = 1; length < widestSpread.size(); length++) {
      logOvershoot =
          Math.max(logOvershoot, StrictMath.log(widestSpread.get(length)) - length * logRho + 1e-6);
    }
    BigDecimal c =
        new BigDecimal(Math.min(2 * StrictMath.exp(logOvershoot), Double.MAX_VALUE))
            .round(new MathContext(2, RoundingMode.UP));
    BigRational rho = EXACT.subtract(BigRational.ONE, Rationals.parse(gap.toString()));
    return new Contraction(
        Convergence.of(fixedPoint, Rationals.parse(c.toString()), rho, epsilon), leaves);
  }
}
