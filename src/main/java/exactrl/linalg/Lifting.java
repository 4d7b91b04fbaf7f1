package exactrl.linalg;

import exactrl.field.IntegerVector;
import exactrl.field.Radix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The base-p digits of the solution of A·x = b. Each step solves for one digit modulo p, takes it
 * off the residual, and divides that by p. A and b are kept as base-p digits too, so the work is in
 * longs whatever their size.
 */
final class Lifting {
  private final WordPrime prime;
  private final Radix radix;
  private final int columns;

  /** Row i of A is the sum over k of p^k·planes[i][k]. */
  private final Band[][] planes;

  private final ModularLu factors;

  Lifting(List<IntegerVector> rows, int columns, WordPrime prime, Radix radix) {
    this.prime = prime;
    this.radix = radix;
    this.columns = columns;
    planes = new Band[rows.size()][];
    List<Band> residues = new ArrayList<>(rows.size());
    for (int i = 0; i < planes.length; i++) {
      planes[i] = planesOf(rows.get(i));
      residues.add(planes[i][0]);
    }
    factors = new ModularLu(residues, columns, prime);
  }

  ModularLu factors() {
    return factors;
  }

  /** For each unknown, its lowest digits in the solution of the pivot rows. */
  int[][] digits(IntegerVector rightSide, int count) {
    int[] rows = factors.pivotRows();
    int given = prime.digits(rightSide.bits());
    long[][] residuals = new long[rows.length][];
    Arrays.setAll(
        residuals,
        k ->
            Arrays.copyOf(
                radix.split(rightSide.get(rows[k]), given), count + planes[rows[k]].length));
    int[][] digits = new int[columns][count];
    for (int place = 0; place < count; place++) {
      int[] next = step(rows, residuals, place);
      for (int j = 0; j < columns; j++) {
        digits[j][place] = next[j];
      }
    }
    return digits;
  }

  private int[] step(int[] rows, long[][] residuals, int place) {
    int[] residues = new int[rows.length];
    for (int k = 0; k < rows.length; k++) {
      residues[k] = prime.reduce(residuals[k][place]);
    }
    int[] digit = factors.solve(residues);
    for (int k = 0; k < rows.length; k++) {
      long[] residual = residuals[k];
      Band[] row = planes[rows[k]];
      for (int power = 0; power < row.length; power++) {
        residual[place + power] -= row[power].dot(digit);
      }
      residual[place + 1] += prime.divideExactly(residual[place]);
    }
    return digit;
  }

  private Band[] planesOf(IntegerVector row) {
    int count = prime.digits(row.bits());
    int[][] digits = new int[count][columns];
    for (int j = 0; j < columns; j++) {
      if (row.signum(j) != 0) {
        long[] plain = radix.split(row.get(j), count);
        long carry = 0;
        for (int power = 0; power < count; power++) {
          digits[power][j] = prime.reduce(plain[power] + carry);
          carry = prime.divideExactly(plain[power] + carry - digits[power][j]);
        }
      }
    }
    Band[] bands = new Band[count];
    Arrays.setAll(bands, power -> new Band(digits[power]));
    return bands;
  }
}
