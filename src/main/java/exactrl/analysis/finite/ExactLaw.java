package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.linalg.LinearSystems;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The long-run law of the counts, by exact linear systems. */
final class ExactLaw {
  private final CountChain chain;
  private final ClosedClasses classes;
  private final List<RationalVector> moves;

  /** Row x of the chain is numerators[x] over denominators[x], once it has been needed. */
  private final BigInteger[][] numerators;

  private final BigInteger[] denominators;

  ExactLaw(CountChain chain, ClosedClasses classes) {
    this.chain = chain;
    this.classes = classes;
    moves =
        chain.transitions().rows().stream().map(row -> RationalVector.from(row).reduced()).toList();
    numerators = new BigInteger[chain.space().size()][];
    denominators = new BigInteger[chain.space().size()];
  }

  /** About how many products of words it takes to build the rows, solve, and reduce the answer. */
  double work() {
    CountSpace space = chain.space();
    int bits = moves.stream().mapToInt(row -> row.denominator().bitLength()).max().orElseThrow();
    double words = 1 + (double) space.arms() * bits / Long.SIZE;
    List<int[]> blocks = new ArrayList<>(classes.members());
    if (blocks.size() > 1) {
      blocks.add(classes.transients());
    }
    double rows = blocks.stream().mapToInt(block -> block.length).sum();
    double largest = blocks.stream().mapToInt(block -> block.length).max().orElseThrow();
    double building = 100.0 * space.states() * space.size() * (rows + space.arms()) * words;
    return building + rows * largest * largest * words * words;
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
        law = law.concat(stationary(members).scale(shares.get(c)));
      }
    }
    return law.select(position);
  }

  /** The probability of ending in each class, from the expected visits ν = δ + ν·P on the way. */
  private List<BigRational> absorption(int start) {
    int[] transients = classes.transients();
    int origin = Arrays.binarySearch(transients, start);
    if (origin < 0) {
      return classes.members().stream()
          .map(members -> EXACT.of(Arrays.binarySearch(members, start) >= 0 ? 1 : 0))
          .toList();
    }
    Vector<BigRational> visits = solve(balance(transients), origin);
    return classes.members().stream()
        .map(members -> visits.dot(over(transients, x -> flow(x, members))))
        .toList();
  }

  private BigInteger flow(int from, int[] into) {
    return Arrays.stream(into)
        .mapToObj(y -> numerators[from][y])
        .reduce(BigInteger.ZERO, BigInteger::add);
  }

  private Vector<BigRational> stationary(int[] members) {
    if (members.length == 1) {
      return EXACT.vectorOf("1");
    }
    List<Vector<BigRational>> equations = balance(members);
    Vector<BigRational> mass = over(members, x -> denominators[x]);
    equations.set(0, mass);
    return solve(equations, 0).timesEach(mass);
  }

  /** The columns of I − P on a block. Each unknown is over its row's denominator: all is whole. */
  private List<Vector<BigRational>> balance(int[] block) {
    addRows(chain.treeOver(block), new BigInteger[] {BigInteger.ONE}, BigInteger.ONE);
    List<Vector<BigRational>> equations = new ArrayList<>();
    for (int y : block) {
      equations.add(
          over(
              block, x -> (x == y ? denominators[x] : BigInteger.ZERO).subtract(numerators[x][y])));
    }
    return equations;
  }

  private static Vector<BigRational> solve(List<Vector<BigRational>> equations, int equalToOne) {
    Vector<BigRational> unit = Identity.row(EXACT, equations.size(), equalToOne);
    return LinearSystems.solve(EXACT.matrix(equations), unit).orElseThrow();
  }

  private static Vector<BigRational> over(int[] block, IntFunction<BigInteger> entry) {
    return RationalVector.of(
        IntegerVector.of(block.length, i -> entry.apply(block[i])), BigInteger.ONE);
  }

  /** Goes on from the law of the arms that have moved so far. */
  private void addRows(MoveTree group, BigInteger[] movedSoFar, BigInteger denominatorSoFar) {
    CountSpace space = chain.space();
    BigInteger[] moved = movedSoFar;
    BigInteger denominator = denominatorSoFar;
    int arms = space.arms() - group.rest() - group.pairs().length;
    for (int pair : group.pairs()) {
      IntegerVector row = moves.get(pair).numerators();
      BigInteger[] next = new BigInteger[space.size(++arms)];
      Arrays.fill(next, BigInteger.ZERO);
      for (int y : IntStream.range(0, row.size()).filter(y -> row.signum(y) != 0).toArray()) {
        BigInteger weight = row.get(y);
        int[] grown = space.grown(y);
        for (int i = 0; i < moved.length; i++) {
          next[grown[i]] = next[grown[i]].add(moved[i].multiply(weight));
        }
      }
      moved = next;
      denominator = denominator.multiply(moves.get(pair).denominator());
    }
    if (group.parts().isEmpty()) {
      numerators[group.first()] = moved;
      denominators[group.first()] = denominator;
    }
    for (MoveTree part : group.parts()) {
      addRows(part, moved, denominator);
    }
  }
}
