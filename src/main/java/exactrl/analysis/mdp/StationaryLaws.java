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

/** The exact stationary laws of a finite Markov chain. */
public final class StationaryLaws {
  private StationaryLaws() {}

  /** One for each closed class; every other stationary law is a mixture of them. */
  public static List<Vector<BigRational>> of(Matrix<BigRational> chain) {
    return ChainGraph.of(chain).closedClasses().stream().map(closed -> on(chain, closed)).toList();
  }

  /** The one that lives on a closed class, as a vector over all the states. */
  public static Vector<BigRational> on(Matrix<BigRational> chain, List<Integer> closed) {
    int size = closed.size();
    List<RationalVector> rows = closed.stream().map(chain::row).map(RationalVector::from).toList();
    // Each unknown is a mass over its row's denominator, which keeps the equations' integers small.
    Vector<BigRational> scales =
        RationalVector.of(IntegerVector.of(size, i -> rows.get(i).denominator()), BigInteger.ONE);
    List<Vector<BigRational>> equations = new ArrayList<>(List.of(scales));
    for (int j = 1; j < size; j++) {
      int to = j;
      IntegerVector netInflow =
          IntegerVector.of(
              size,
              i ->
                  rows.get(i)
                      .numerators()
                      .get(closed.get(to))
                      .subtract(i == to ? rows.get(i).denominator() : BigInteger.ZERO));
      equations.add(RationalVector.of(netInflow, BigInteger.ONE));
    }
    Vector<BigRational> total = Identity.row(EXACT, size, 0);
    int[] position = new int[chain.rowCount()];
    Arrays.fill(position, Vector.NONE);
    for (int i = 0; i < size; i++) {
      position[closed.get(i)] = i;
    }
    return LinearSystems.solve(EXACT.matrix(equations), total)
        .orElseThrow()
        .timesEach(scales)
        .select(position);
  }
}
