package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.attractor.Conditions.Condition;
import exactrl.analysis.attractor.Conditions.Feasibility;
import exactrl.analysis.attractor.Conditions.Feasible;
import exactrl.analysis.attractor.Conditions.Infeasible;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import exactrl.certificate.Word;
import exactrl.field.Identity;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.linalg.LinearProgram;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tests a cell in doubles, and by an exact LP if doubles cannot tell whether it has volume. */
final class ExactFeasibility implements Cell.FeasibilityTest {
  /** Past numbers of this size, a doubtful cell counts as feasible. */
  private static final int MAX_BITS = 8_192;

  /** An exact decision takes about as long as this many words for each step of each condition. */
  private static final int COST = 2;

  private final PiecewiseMap phi;

  /**
   * What exact tests may still cost, in words. It grows by 1 with each test in doubles, so that
   * exact ones take a bounded share of the time.
   */
  private long credit;

  ExactFeasibility(PiecewiseMap phi) {
    this.phi = phi;
    credit = Dynamics.defaultBudget(phi.size) / 10;
  }

  @Override
  public Feasibility apply(Word word, Conditions conditions) {
    Feasibility answer = conditions.decide();
    credit++;
    if (answer instanceof Feasible feasible
        && !feasible.clearly()
        && credit > 0
        && phi.solutionBits(word.length()) <= MAX_BITS) {
      credit -= (long) COST * conditions.all().size() * (word.length() + 1);
      return weights(word, conditions).<Feasibility>map(Infeasible::new).orElse(answer);
    }
    return answer;
  }

  /** Weights that show that the starts which meet the conditions have no volume, if that is so. */
  private Optional<List<Weight>> weights(Word word, Conditions conditions) {
    int[] ranks = phi.ranks(word);
    List<Condition> used = new ArrayList<>();
    // Σ weight·condition + Σ λ·wall + slack = 0 in each state, and the weights sum to 1.
    List<Vector<BigRational>> columns = new ArrayList<>();
    for (Condition condition : conditions.all()) {
      Vector<BigRational> column =
          phi.exactCondition(ranks, condition.step(), condition.rank(), condition.side());
      if (condition.side() == Side.ENDS || !phi.classes.vanishes(column)) {
        used.add(condition);
        columns.add(column.concat(EXACT.vectorOf("1")));
      }
    }
    phi.domain.exactWalls.forEach(wall -> columns.add(wall.concat(EXACT.vectorOf("0"))));
    int rows = phi.size + 1;
    IntStream.range(0, phi.size).forEach(x -> columns.add(Identity.row(EXACT, rows, x)));
    Vector<BigRational> noCosts = EXACT.vector(columns.size(), i -> BigRational.ZERO);
    if (!(LinearProgram.maximize(columns, Identity.row(EXACT, rows, phi.size), noCosts)
        instanceof LinearProgram.Optimum found)) {
      return Optional.empty();
    }
    IntegerVector whole =
        RationalVector.from(found.point().slice(0, used.size())).reduced().numerators();
    return Optional.of(
        IntStream.range(0, used.size())
            .filter(i -> whole.signum(i) > 0)
            .mapToObj(i -> new Weight(used.get(i).step(), used.get(i).side(), whole.get(i)))
            .toList());
  }
}
