package exactrl.analysis.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.LinearSystems;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** The exact stationary laws of a finite Markov chain, and its expected visits on the way. */
public final class StationaryLaws {
  private StationaryLaws() {}

  /** One for each closed class; every other stationary law is a mixture of them. */
  public static List<Vector<BigRational>> of(Matrix<BigRational> chain) {
    return ChainGraph.of(chain).closedClasses().stream().map(closed -> on(chain, closed)).toList();
  }

  /** The one that lives on a closed class, as a vector over all the states. */
  public static Vector<BigRational> on(Matrix<BigRational> chain, List<Integer> closed) {
    int[] members = closed.stream().mapToInt(x -> x).toArray();
    int[] position = new int[chain.rowCount()];
    Arrays.fill(position, Vector.NONE);
    for (int i = 0; i < members.length; i++) {
      position[members[i]] = i;
    }
    return within(chain::row, members).select(position);
  }

  /** The same as a vector over the class alone, which reads no other row. */
  public static Vector<BigRational> within(IntFunction<Vector<BigRational>> row, int[] closed) {
    return solveBalance(row, closed, 0, true);
  }

  /** The expected visits ν = δ + ν·P to each transient state, from {@code transients[start]}. */
  public static Vector<BigRational> visits(
      IntFunction<Vector<BigRational>> row, int[] transients, int start) {
    return solveBalance(row, transients, start, false);
  }

  /**
   * Solves x·(I − P) = δ on a block of states, where δ is 1 at one position. With {@code sumToOne},
   * Σ x = 1 takes the place of that position's equation.
   */
  private static Vector<BigRational> solveBalance(
      IntFunction<Vector<BigRational>> row, int[] block, int position, boolean sumToOne) {
    List<RationalVector> rows =
        Arrays.stream(block).mapToObj(row).map(RationalVector::from).toList();
    // The unknowns are x over the rows' denominators, which makes the coefficients small integers.
    Vector<BigRational> denominators = integers(block.length, i -> rows.get(i).denominator());
    List<Vector<BigRational>> equations = new ArrayList<>();
    for (int j = 0; j < block.length; j++) {
      int to = j;
      equations.add(
          integers(
              block.length,
              i ->
                  (i == to ? rows.get(i).denominator() : BigInteger.ZERO)
                      .subtract(rows.get(i).numerators().get(block[to]))));
    }
    if (sumToOne) {
      equations.set(position, denominators);
    }
    return LinearSystems.solve(EXACT.matrix(equations), Identity.row(EXACT, block.length, position))
        .orElseThrow()
        .timesEach(denominators);
  }

  private static Vector<BigRational> integers(int size, IntFunction<BigInteger> entry) {
    return RationalVector.of(IntegerVector.of(size, entry), BigInteger.ONE);
  }
}
