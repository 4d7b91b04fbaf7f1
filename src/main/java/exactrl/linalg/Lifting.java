package exactrl.linalg;

import exactrl.Work;
import exactrl.integer.IntegerVector;
import java.util.ArrayList;
import java.util.List;

/**
 * The base-p digits of the solution of A·x = b. Each step solves for one digit modulo p, takes it
 * off the residual, and divides that by p. b is kept as base-p digits too, and so is an A whose
 * rows are too large for a long, so the work is in longs whatever their size.
 */
final class Lifting {
  private final WordPrime prime;
  private final ModularLu factors;
  private final int[] pivotRows;

  /** In the pivot rows, column j of A is the sum over k of p^k·planes[k][j]. */
  private final Band[][] planes;

  /** Each attempt uses another prime. */
  Lifting(IntegerSystem system, int attempt) {
    boolean whole = system.rows().stream().allMatch(Lifting::needsNoDigits);
    WordPrime chosen = WordPrime.forSums(system.columns(), whole ? 1 : system.entryBits());
    for (int i = 0; i < attempt; i++) {
      chosen = chosen.previous();
    }
    prime = chosen;
    List<long[][]> digits = new ArrayList<>();
    List<long[]> residues = new ArrayList<>();
    int planeCount = 1;
    for (IntegerVector row : system.rows()) {
      long[][] ofRow = whole ? new long[][] {row.toLongs()} : PrimeDigits.of(row, prime);
      digits.add(ofRow);
      residues.add(prime.reduceEach(ofRow[0].clone()));
      planeCount = Math.max(planeCount, ofRow.length);
    }
    factors = new ModularLu(residues, system.columns(), prime);
    pivotRows = factors.pivotRows();
    planes = new Band[planeCount][];
    Band[] rows = new Band[pivotRows.length];
    for (int k = 0; k < planeCount; k++) {
      for (int i = 0; i < rows.length; i++) {
        long[][] ofRow = digits.get(pivotRows[i]);
        rows[i] = k < ofRow.length ? new Band(ofRow[k]) : Band.ZERO;
      }
      planes[k] = Band.transpose(rows, system.columns());
    }
  }

  /**
   * A single plane's sums may overflow, since the exact division by p comes next. With digits up to
   * about p/2, the quotient is about half the sum of the row's magnitudes at most, and fits a long.
   */
  private static boolean needsNoDigits(IntegerVector row) {
    if (!row.isSmall()) {
      return false;
    }
    double magnitudes = 0;
    for (int j = 0; j < row.size(); j++) {
      magnitudes += Math.abs(row.getLong(j));
    }
    return magnitudes <= 0x1p63;
  }

  WordPrime prime() {
    return prime;
  }

  ModularLu factors() {
    return factors;
  }

  /** Entry [k][j] is digit k of unknown j in the solution of the pivot rows. */
  long[][] digits(IntegerVector rightSide, int count) {
    long[][] residual =
        prime
            .radix()
            .split(
                IntegerVector.of(pivotRows.length, i -> rightSide.get(pivotRows[i])),
                count + planes.length);
    long[][] digits = new long[count][];
    for (int place = 0; place < count; place++) {
      Work.checkTime();
      digits[place] = step(residual, place);
    }
    return digits;
  }

  private long[] step(long[][] residual, int place) {
    long[] digit = factors.solve(residual[place]);
    for (int k = 0; k < planes.length; k++) {
      long[] sums = residual[place + k];
      Band[] plane = planes[k];
      for (int j = 0; j < digit.length; j++) {
        plane[j].addTo(sums, -digit[j]);
      }
    }
    long[] multiples = residual[place];
    long[] next = residual[place + 1];
    for (int i = 0; i < next.length; i++) {
      next[i] += prime.divideExactly(multiples[i]);
    }
    return digit;
  }
}
