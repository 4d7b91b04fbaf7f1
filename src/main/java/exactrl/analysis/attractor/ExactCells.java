package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.attractor.Conditions.Condition;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import exactrl.certificate.Word;
import exactrl.field.IntegerVector;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.linalg.LinearProgram;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Exact Farkas weights, for cells that doubles cannot tell from flat ones. */
final class ExactCells {
  private ExactCells() {}

  /** Weights that show that the starts which meet the conditions have no volume, if that is so. */
  static Optional<List<Weight>> weights(Pieces pieces, Word word, Conditions conditions) {
    int[] ranks = Arrays.stream(word.letters()).map(pieces::rank).toArray();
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
    IntStream.range(0, pieces.size).forEach(x -> columns.add(unit(rows, x)));
    Vector<BigRational> noCosts = unit(columns.size(), Vector.NONE);
    if (!(LinearProgram.maximize(columns, unit(rows, pieces.size), noCosts)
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

  static Vector<BigRational> unit(int size, int index) {
    return EXACT.vector(size, i -> i == index ? BigRational.ONE : BigRational.ZERO);
  }
}
