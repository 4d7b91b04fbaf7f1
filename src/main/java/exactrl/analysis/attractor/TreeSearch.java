package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Stage;
import exactrl.Work;
import exactrl.analysis.attractor.Cell.Branch;
import exactrl.analysis.attractor.Conditions.Feasibility;
import exactrl.analysis.attractor.Conditions.Feasible;
import exactrl.analysis.attractor.Conditions.Infeasible;
import exactrl.analysis.attractor.SearchSummary.Stop;
import exactrl.certificate.Leaf;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.Word;
import exactrl.field.Vector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Grows the tree of words depth first, in doubles, until each leaf contracts or cannot occur. */
final class TreeSearch {
  /** Added to a spread, to allow for its rounding error. */
  private static final double ROUNDING_MARGIN = 1e-12;

  private static final int SHARPENING_ROUNDS = 4;

  private final PiecewiseMap phi;
  private final ExactFeasibility test;
  private final double leastDecay;
  private final Deque<Branch> pending = new ArrayDeque<>();
  private final List<Leaf> leaves = new ArrayList<>();

  /** For each length, the largest spread of an inner word. */
  private final List<Double> widestSpread = new ArrayList<>(List.of(1.0));

  /** −ln ρ, for the best ρ that the leaves allow. */
  private double decay = Double.POSITIVE_INFINITY;

  private long words;
  private long spent;
  private int longestWord;

  /** A leaf of length n must have a spread below exp(−n·leastDecay). */
  TreeSearch(PiecewiseMap phi, double leastDecay) {
    this.phi = phi;
    this.test = new ExactFeasibility(phi);
    this.leastDecay = leastDecay;
    expand(Cell.whole(phi));
  }

  /**
   * Continues until this many words have been visited in all; one with many conditions counts as
   * several.
   */
  Stop growTo(long budget) {
    try (Stage progress = Work.stage("itineraries", budget)) {
      while (!pending.isEmpty()) {
        progress.accept(spent - progress.done());
        if (spent >= budget) {
          return Stop.BUDGET;
        }
        if (pending.peek().from().word().length() + 1 >= Word.MAX_LENGTH) {
          return Stop.WORD_LENGTH;
        }
        Work.checkTime();
        visit(pending.pop());
      }
      return Stop.DECIDED;
    }
  }

  private void visit(Branch branch) {
    Word after = branch.from().word();
    int length = after.length() + 1;
    words++;
    int cost = 1 + branch.conditions().all().size() / (2 * branch.from().phi().size);
    spent += cost;
    longestWord = Math.max(longestWord, length);
    double[][] product = branch.product();
    double spread = phi.domain.spread(product) + ROUNDING_MARGIN;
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

  /**
   * The proof of a complete tree. It stops at the least contraction, which can promise millions of
   * steps where dozens do. So a tree of fewer words than allowed is grown again, with a faster
   * contraction required of its leaves.
   */
  Contraction sharpened(long allowed, Vector<BigRational> fixedPoint, BigRational epsilon) {
    Contraction best = proof(fixedPoint, epsilon);
    double reached = decay;
    double tooMuch = 1;
    for (int round = 0;
        round < SHARPENING_ROUNDS && words < allowed && 4 * reached < tooMuch;
        round++) {
      double demand = Math.sqrt(reached * tooMuch);
      TreeSearch tree = new TreeSearch(phi, demand);
      if (tree.growTo(allowed) == Stop.DECIDED) {
        reached = tree.decay;
        Contraction proof = tree.proof(fixedPoint, epsilon);
        best = proof.convergence().steps().compareTo(best.convergence().steps()) < 0 ? proof : best;
      } else {
        tooMuch = demand;
      }
    }
    return best;
  }

  private Contraction proof(Vector<BigRational> fixedPoint, BigRational epsilon) {
    Envelope envelope = new Envelope();
    for (int length = 1; length < widestSpread.size(); length++) {
      envelope.cover(length, 2 * widestSpread.get(length));
    }
    return new Contraction(envelope.toward(fixedPoint, decay, epsilon), leaves);
  }
}
