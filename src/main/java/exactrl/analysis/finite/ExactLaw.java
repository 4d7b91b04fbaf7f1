package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.analysis.mdp.StationaryLaws;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.meanfield.Placements;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The long-run law of the counts, by exact linear systems. */
final class ExactLaw {
  private final CountChain chain;
  private final ClosedClasses classes;
  private final List<RationalVector> moves;

  /** The rows of the chain, by placement; only those that are needed are built. */
  private final RationalVector[] rows;

  ExactLaw(CountChain chain, ClosedClasses classes) {
    this.chain = chain;
    this.classes = classes;
    moves =
        chain.transitions().rows().stream().map(row -> RationalVector.from(row).reduced()).toList();
    rows = new RationalVector[chain.space().size()];
  }

  /**
   * About how many 64-bit multiplications it takes to build the rows, solve, and reduce the answer.
   */
  double work() {
    Placements space = chain.space();
    int bits = moves.stream().mapToInt(row -> row.denominator().bitLength()).max().orElseThrow();
    double words = 1 + (double) space.arms() * bits / Long.SIZE;
    List<int[]> blocks = new ArrayList<>(classes.members());
    if (blocks.size() > 1) {
      blocks.add(classes.transients());
    }
    double built = blocks.stream().mapToInt(block -> block.length).sum();
    double largest = blocks.stream().mapToInt(block -> block.length).max().orElseThrow();
    double building = 100.0 * space.states() * space.size() * (built + space.arms()) * words;
    return building + built * largest * largest * words * words;
  }

  /** The law from a start, which matters only if there are several classes. */
  Vector<BigRational> from(int start) {
    List<BigRational> shares =
        classes.members().size() == 1 ? List.of(BigRational.ONE) : absorption(start);
    int[] position = new int[chain.space().size()];
    Arrays.fill(position, Vector.NONE);
    Vector<BigRational> law = EXACT.vector(List.of());
    for (int c = 0; c < shares.size(); c++) {
      int[] members = classes.members().get(c);
      if (!shares.get(c).isZero()) {
        for (int i = 0; i < members.length; i++) {
          position[members[i]] = law.size() + i;
        }
        buildRows(members);
        law = law.concat(StationaryLaws.within(x -> rows[x], members).scale(shares.get(c)));
      }
    }
    return law.select(position);
  }

  /** The probability of ending in each class. */
  private List<BigRational> absorption(int start) {
    int[] transients = classes.transients();
    int origin = Arrays.binarySearch(transients, start);
    if (origin < 0) {
      return classes.members().stream()
          .map(members -> EXACT.of(Arrays.binarySearch(members, start) >= 0 ? 1 : 0))
          .toList();
    }
    buildRows(transients);
    Vector<BigRational> visits = StationaryLaws.visits(x -> rows[x], transients, origin);
    return classes.members().stream()
        .map(
            members ->
                EXACT.vector(transients.length, i -> rows[transients[i]].select(members).sum()))
        .map(visits::dot)
        .toList();
  }

  private void buildRows(int[] placements) {
    addRows(chain.treeOver(placements), new BigInteger[] {BigInteger.ONE}, BigInteger.ONE);
  }

  /** Builds a group's rows, from the law of the arms that its ancestors in the tree have moved. */
  private void addRows(MoveTree group, BigInteger[] movedSoFar, BigInteger denominatorSoFar) {
    Placements space = chain.space();
    BigInteger[] moved = movedSoFar;
    BigInteger denominator = denominatorSoFar;
    int arms = space.arms() - group.rest() - group.pairs().length;
    for (int pair : group.pairs()) {
      Work.checkTime();
      IntegerVector row = moves.get(pair).numerators();
      BigInteger[] next = new BigInteger[space.size(++arms)];
      Arrays.fill(next, BigInteger.ZERO);
      for (int y : IntStream.range(0, row.size()).filter(y -> row.signum(y) != 0).toArray()) {
        BigInteger weight = row.get(y);
        int[] withOneMore = space.withOneMore(y);
        for (int i = 0; i < moved.length; i++) {
          next[withOneMore[i]] = next[withOneMore[i]].add(moved[i].multiply(weight));
        }
      }
      moved = next;
      denominator = denominator.multiply(moves.get(pair).denominator());
    }
    if (group.parts().isEmpty()) {
      BigInteger[] row = moved;
      rows[group.first()] =
          RationalVector.of(IntegerVector.of(row.length, y -> row[y]), denominator);
    }
    for (MoveTree part : group.parts()) {
      addRows(part, moved, denominator);
    }
  }
}
