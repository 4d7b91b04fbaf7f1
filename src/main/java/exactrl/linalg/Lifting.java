package exactrl.linalg;

import exactrl.Work;
import exactrl.integer.IntegerVector;
import java.util.Arrays;
import java.util.List;

/**
 * The base-p digits of the solution of A·x = b. Each step solves for one digit modulo p, takes it
 * off the residual, and divides that by p. A and b are kept as base-p digits too, so the work is in
 * longs whatever their size.
 */
final class Lifting {
  private final WordPrime prime;
  private final ModularLu factors;
  private final int[] pivotRows;

  /** Pivot row i of A is the sum over k of p^k·planes[k][i]. */
  private final Band[][] planes;

  Lifting(List<IntegerVector> rows, int columns, WordPrime prime) {
    this.prime = prime;
    List<Band[]> digits = rows.stream().map(this::digitsAroundZero).toList();
    factors = new ModularLu(digits.stream().map(row -> row[0]).toList(), columns, prime);
    pivotRows = factors.pivotRows();
    planes = new Band[digits.stream().mapToInt(row -> row.length).max().orElse(1)][];
    Arrays.setAll(
        planes,
        k ->
            Arrays.stream(pivotRows)
                .mapToObj(i -> k < digits.get(i).length ? digits.get(i)[k] : Band.ZERO)
                .toArray(Band[]::new));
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
      for (int i = 0; i < sums.length; i++) {
        sums[i] -= plane[i].dot(digit);
      }
    }
    long[] multiples = residual[place];
    long[] next = residual[place + 1];
    for (int i = 0; i < next.length; i++) {
      next[i] += prime.divideExactly(multiples[i]);
    }
    return digit;
  }

  private Band[] digitsAroundZero(IntegerVector row) {
    int count = prime.digits(row.bits());
    long[][] digits = prime.radix().split(row, count);
    for (int k = 0; k + 1 < count; k++) {
      for (int j = 0; j < row.size(); j++) {
        long plain = digits[k][j];
        digits[k][j] = prime.reduce(plain);
        digits[k + 1][j] += prime.divideExactly(plain - digits[k][j]);
      }
    }
    return Arrays.stream(digits).map(Band::new).toArray(Band[]::new);
  }
}
