package exactrl.analysis.attractor;

import exactrl.analysis.attractor.Conditions.Answer;
import exactrl.analysis.attractor.Conditions.Condition;
import exactrl.analysis.attractor.Conditions.Met;
import exactrl.analysis.attractor.Conditions.Unmet;
import exactrl.certificate.Leaf;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Word;
import java.util.ArrayList;
import java.util.Arrays;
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
record Cell(Pieces pieces, Word word, double[][] product, Conditions conditions, double[] witness) {
  /** A region that the orbits of a cell may enter next. */
  record Branch(Cell from, int rank, Conditions conditions) {
    int state() {
      return from.pieces.state(rank);
    }

    double[][] product() {
      return Dense.times(from.product, from.pieces.rounded(rank));
    }

    Answer witness(Judge judge) {
      return conditions.all().size() == from.conditions.all().size()
              || conditions.plainlyHoldAt(from.witness)
          ? new Met(from.witness, true)
          : judge.apply(from.word, conditions);
    }

    Cell enter(double[][] product, Met met) {
      return new Cell(from.pieces, from.word.then(state()), product, conditions, met.point());
    }
  }

  /** Decides the conditions on a word and the step after it. */
  interface Judge extends BiFunction<Word, Conditions, Answer> {}

  /** The judge that takes a cell in doubt for a real one. */
  static Answer inDoubles(Word unused, Conditions conditions) {
    return conditions.decide();
  }

  static Cell simplex(Pieces pieces) {
    double[] centre = new double[pieces.size];
    Arrays.fill(centre, 1.0 / pieces.size);
    return new Cell(pieces, Word.EMPTY, Dense.identity(pieces.size), Conditions.NONE, centre);
  }

  /**
   * The regions that can come next. A cell is convex, so their ranks are consecutive, and one leaf
   * on either side rules out all the others.
   */
  List<Branch> branches(Judge judge, Consumer<Leaf> ruledOut) {
    int lowest = pieces.region(Dense.times(witness, product));
    int highest = lowest;
    while (lowest > 0 && isOpen(lowest - 1, Side.ENDS, judge, ruledOut)) {
      lowest--;
    }
    while (highest + 1 < pieces.size && isOpen(highest + 1, Side.REACHES, judge, ruledOut)) {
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

  private boolean isOpen(int rank, Side side, Judge judge, Consumer<Leaf> ruledOut) {
    if (judge.apply(word, conditions.and(condition(rank, side))) instanceof Unmet unmet) {
      IntStream ranks =
          side == Side.ENDS ? IntStream.rangeClosed(0, rank) : IntStream.range(rank, pieces.size);
      ruledOut.accept(
          new Leaf.Impossible(word, ranks.mapToObj(pieces::state).toList(), unmet.weights()));
      return false;
    }
    return true;
  }

  private Condition condition(int rank, Side side) {
    return Condition.of(word.length(), rank, side, pieces.condition(product, rank, side));
  }
}
