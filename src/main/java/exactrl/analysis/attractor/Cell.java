package exactrl.analysis.attractor;

import exactrl.analysis.attractor.Conditions.Condition;
import exactrl.analysis.attractor.Conditions.Feasibility;
import exactrl.analysis.attractor.Conditions.Feasible;
import exactrl.analysis.attractor.Conditions.Infeasible;
import exactrl.certificate.Leaf;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The starts whose orbits follow a word, in doubles.
 *
 * @param conditions those that the others do not imply
 * @param witness a start in the cell, as far as doubles can tell
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once made.
record Cell(
    PiecewiseMap phi, Word word, double[][] product, Conditions conditions, double[] witness) {
  /** A region that the orbits of a cell may enter next. */
  record Branch(Cell from, int rank, Conditions conditions) {
    int state() {
      return from.phi.state(rank);
    }

    double[][] product() {
      return Dense.times(from.product, from.phi.rounded(rank));
    }

    Feasibility witness(FeasibilityTest test) {
      return conditions.all().size() == from.conditions.all().size()
          ? new Feasible(from.witness, true)
          : test.apply(from.word, conditions);
    }

    Cell enter(double[][] product, Feasible feasible) {
      return new Cell(from.phi, from.word.then(state()), product, conditions, feasible.point());
    }
  }

  /** Decides whether some start meets the conditions of a word and of the step after it. */
  interface FeasibilityTest extends BiFunction<Word, Conditions, Feasibility> {}

  /** The test in doubles alone, which counts a doubtful cell as feasible. */
  static Feasibility inDoubles(Word unused, Conditions conditions) {
    return conditions.decide();
  }

  static Cell whole(PiecewiseMap phi) {
    return new Cell(
        phi,
        Word.EMPTY,
        phi.domain.projection,
        new Conditions(phi.domain, List.of()),
        phi.domain.centre());
  }

  /**
   * The regions that can come next. A cell is convex, so their ranks are consecutive, and one leaf
   * on either side rules out all the others.
   */
  List<Branch> branches(FeasibilityTest test, Consumer<Leaf> ruledOut) {
    int lowest = phi.region(Dense.times(witness, product));
    int highest = lowest;
    while (lowest > 0 && isOpen(lowest - 1, Side.ENDS, test, ruledOut)) {
      lowest--;
    }
    while (highest + 1 < phi.size && isOpen(highest + 1, Side.REACHES, test, ruledOut)) {
      highest++;
    }
    List<Branch> branches = new ArrayList<>();
    for (int rank = lowest; rank <= highest; rank++) {
      Conditions own = rank > lowest ? conditions.and(condition(rank, Side.REACHES)) : conditions;
      branches.add(
          new Branch(this, rank, rank < highest ? own.and(condition(rank, Side.ENDS)) : own));
    }
    return branches;
  }

  private boolean isOpen(int rank, Side side, FeasibilityTest test, Consumer<Leaf> ruledOut) {
    if (test.apply(word, conditions.and(condition(rank, side))) instanceof Infeasible infeasible) {
      IntStream ranks =
          side == Side.ENDS ? IntStream.rangeClosed(0, rank) : IntStream.range(rank, phi.size);
      ruledOut.accept(
          new Leaf.Impossible(word, ranks.mapToObj(phi::state).toList(), infeasible.weights()));
      return false;
    }
    return true;
  }

  private Condition condition(int rank, Side side) {
    return Condition.of(word.length(), rank, side, phi.condition(product, rank, side));
  }
}
