package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.attractor.Conditions.Answer;
import exactrl.analysis.attractor.Conditions.Condition;
import exactrl.analysis.attractor.Conditions.Met;
import exactrl.analysis.attractor.Conditions.Unmet;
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

/** Decides cells in doubles, and exactly where those cannot tell a cell from a flat one. */
final class ExactCells implements Cell.Judge {
  /** Past numbers of this size, a cell in doubt is taken for a real one. */
  private static final int MAX_BITS = 8_192;

  /** An exact decision takes about as long as this many words for each step of each condition. */
  private static final int COST = 2;

  private final Pieces pieces;

  /** In words. Every decision adds to it, so that exact ones take a bounded share of the time. */
  private long credit;

  ExactCells(Pieces pieces) {
    this.pieces = pieces;
    credit = Dynamics.defaultBudget(pieces.size) / 10;
  }

  @Override
  public Answer apply(Word word, Conditions conditions) {
    Answer answer = conditions.decide();
    credit++;
    if (answer instanceof Met met
        && !met.plainly()
        && credit > 0
        && pieces.solutionBits(word.length()) <= MAX_BITS) {
      credit -= (long) COST * conditions.all().size() * (word.length() + 1);
      return weights(word, conditions).<Answer>map(Unmet::new).orElse(answer);
    }
    return answer;
  }

  /** Weights that show that the starts which meet the conditions have no volume, if that is so. */
  private Optional<List<Weight>> weights(Word word, Conditions conditions) {
    int[] ranks = pieces.ranks(word);
    List<Condition> used = new ArrayList<>();
    // Σ weight·condition + slack = 0 at each corner, and the weights sum to 1.
    List<Vector<BigRational>> columns = new ArrayList<>();
    for (Condition condition : conditions.all()) {
      Vector<BigRational> column =
          pieces.exactCondition(ranks, condition.step(), condition.rank(), condition.side());
      if (condition.side() == Side.ENDS || !column.abs().sum().isZero()) {
        used.add(condition);
        columns.add(column.concat(EXACT.vectorOf("1")));
      }
    }
    int rows = pieces.size + 1;
    IntStream.range(0, pieces.size).forEach(x -> columns.add(Identity.row(EXACT, rows, x)));
    Vector<BigRational> noCosts = EXACT.vector(columns.size(), i -> BigRational.ZERO);
    if (!(LinearProgram.maximize(columns, Identity.row(EXACT, rows, pieces.size), noCosts)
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
