package exactrl.linalg;

import exactrl.integer.IntegerVector;
import exactrl.integer.Limbs;
import java.math.BigInteger;
import java.util.List;

/** A {@link Tableau} modulo one prime. Entries are reduced when read, and before they overflow. */
final class TableauImage {
  private static final int PIVOTS_UNREDUCED = 120;

  /** The largest prime to use. */
  static final WordPrime FIRST = WordPrime.forSums(PIVOTS_UNREDUCED, 1);

  /** Every prime in use is above 2 to this power. */
  static final int BITS = BigInteger.valueOf(FIRST.value()).bitLength() - 1;

  record Pivot(int row, int column) {}

  private final WordPrime prime;
  private final long[][] columns;
  private long determinant = 1;
  private int pivots;

  TableauImage(WordPrime prime, List<IntegerVector> data) {
    this.prime = prime;
    BigInteger modulus = BigInteger.valueOf(prime.value());
    columns = new long[data.size()][data.get(0).size()];
    for (int j = 0; j < columns.length; j++) {
      for (int i = 0; i < columns[j].length; i++) {
        BigInteger entry = data.get(j).get(i);
        columns[j][i] =
            prime.reduce(
                (entry.bitLength() < Long.SIZE - 1 ? entry : entry.mod(modulus)).longValue());
      }
    }
  }

  WordPrime prime() {
    return prime;
  }

  long determinant() {
    return determinant;
  }

  /** An entry times the determinant of the basis. */
  long minor(int row, int column) {
    return prime.reduce(prime.reduce(columns[column][row]) * determinant);
  }

  /** Makes the pivots that it has not made yet; false if the prime divides one of them. */
  boolean follow(List<Pivot> history) {
    for (; pivots < history.size(); pivots++) {
      Pivot pivot = history.get(pivots);
      if (minor(pivot.row(), pivot.column()) == 0) {
        return false;
      }
      if ((pivots + 1) % PIVOTS_UNREDUCED == 0) {
        for (long[] column : columns) {
          prime.reduceEach(column);
        }
      }
      eliminate(pivot.row(), prime.reduceEach(columns[pivot.column()].clone()));
    }
    return true;
  }

  private void eliminate(int row, long[] entering) {
    long inverse = prime.invert(entering[row]);
    determinant = prime.reduce(determinant * entering[row]);
    for (long[] column : columns) {
      long factor = prime.reduce(prime.reduce(column[row]) * inverse);
      if (factor != 0) {
        Limbs.addMultiple(column, -factor, entering);
        column[row] = factor;
      }
    }
  }
}
