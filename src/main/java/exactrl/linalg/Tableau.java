package exactrl.linalg;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.Work;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import exactrl.linalg.TableauImage.Pivot;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An exact simplex tableau: constraint rows, on which it pivots, then objective rows, which come to
 * hold reduced costs. It changes with each pivot, and is not safe to share between threads.
 *
 * <p>Each entry is a quotient of two minors of the data. So the tableau is kept modulo enough
 * primes to tell all minors apart, a pivot is word arithmetic, and only the entries that are read
 * are ever turned into large integers.
 */
public final class Tableau {
  /** The basic column of a row that has had no pivot, and the row of a column that is not basic. */
  public static final int NONE = -1;

  /** Machine words in a tableau: its entries times its primes. */
  public static final long MAX_WORDS = 1L << 26;

  /** Bits in the bound on a minor. */
  public static final long MAX_BITS = 1L << 18;

  private final int constraints;
  private final List<IntegerVector> data = new ArrayList<>();
  private final List<BigInteger> columnScales = new ArrayList<>();
  private final BigInteger objectiveScale;
  private final int[] basicIn;
  private final int[] rowOf;
  private final List<Pivot> history = new ArrayList<>();
  private final List<TableauImage> images = new ArrayList<>();
  private WordPrime unusedPrime = TableauImage.FIRST;
  private int pivotsMade;
  private ChineseRemainder remainders;
  private BigInteger determinant = BigInteger.ONE;

  /**
   * @param columns the constraints' coefficients, a column at a time; at least one
   * @param objectives rows with an entry for each column
   * @throws exactrl.InvalidInputException past {@link #MAX_WORDS} or {@link #MAX_BITS}
   */
  public Tableau(List<Vector<BigRational>> columns, List<Vector<BigRational>> objectives) {
    constraints = columns.get(0).size();
    List<Fractions> costs =
        Fractions.overOneDenominator(RationalVector.rowsOf(EXACT.matrix(objectives)));
    objectiveScale = costs.isEmpty() ? BigInteger.ONE : costs.get(0).denominator();
    for (int j = 0; j < columns.size(); j++) {
      RationalVector column = RationalVector.from(columns.get(j)).reduced();
      int at = j;
      columnScales.add(column.denominator());
      data.add(
          IntegerVector.of(
              constraints + costs.size(),
              i ->
                  i < constraints
                      ? column.numerators().get(i)
                      : costs
                          .get(i - constraints)
                          .numerators()
                          .get(at)
                          .multiply(column.denominator())));
    }
    basicIn = new int[constraints];
    rowOf = new int[columns.size()];
    Arrays.fill(basicIn, NONE);
    Arrays.fill(rowOf, NONE);
    long primes = primesFor(minorBits(), (long) data.size() * (constraints + costs.size()), "");
    while (images.size() < primes) {
      Work.checkTime();
      images.add(freshImage());
    }
    remainders = ChineseRemainder.of(images);
  }

  /** Refuses a tableau before its columns are made, from a lower bound on the bits of a minor. */
  public static void requireRoom(long leastBits, long entries) {
    primesFor(leastBits, entries, ", at the least,");
  }

  private static long primesFor(long bits, long entries, String qualifier) {
    long primes = (bits + 2) / TableauImage.BITS + 1;
    Limits.require("", "the number of bits in an exact pivot" + qualifier, bits, MAX_BITS);
    Limits.require(
        "", "the number of words in the exact tableau" + qualifier, primes * entries, MAX_WORDS);
    Limits.requireHeap("", "the exact tableau", (double) Long.BYTES * primes * entries);
    return primes;
  }

  /** The column that is basic in a constraint row, or {@link #NONE}. */
  public int basicIn(int row) {
    return basicIn[row];
  }

  /** The row in which a column is basic, or {@link #NONE}. */
  public int rowOf(int column) {
    return rowOf[column];
  }

  public boolean isZero(int row, int column) {
    for (int i = 0; i < images.size(); i++) {
      if (image(i).minor(row, column) != 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * An entry times a positive factor of its row and one of its column: enough for signs and for
   * comparing ratios. All objective rows have the same factor.
   */
  public BigInteger scaled(int row, int column) {
    if (isZero(row, column)) {
      return BigInteger.ZERO;
    }
    catchUp();
    BigInteger minor = remainders.recover(image -> image.minor(row, column));
    return determinant.signum() < 0 ? minor.negate() : minor;
  }

  /** The entry of an objective row, or of a constraint row that has had a pivot. */
  public BigRational get(int row, int column) {
    catchUp();
    BigInteger denominator = determinant.abs().multiply(columnScales.get(column));
    return row < constraints
        ? Rationals.of(scaled(row, column).multiply(columnScales.get(basicIn[row])), denominator)
        : Rationals.of(scaled(row, column), denominator.multiply(objectiveScale));
  }

  /** Makes a column basic in some row that has had no pivot; false if it depends on the basis. */
  public boolean extendBasis(int column) {
    for (int row = 0; row < constraints; row++) {
      if (basicIn[row] == NONE && !isZero(row, column)) {
        pivot(row, column);
        return true;
      }
    }
    return false;
  }

  /** Makes a column basic in a constraint row where its entry is not 0. */
  public void pivot(int row, int column) {
    if (row >= constraints || isZero(row, column)) {
      throw new IllegalArgumentException("no pivot in row " + row + ", column " + column);
    }
    history.add(new Pivot(row, column));
    if (basicIn[row] != NONE) {
      rowOf[basicIn[row]] = NONE;
    }
    basicIn[row] = column;
    rowOf[column] = row;
  }

  /** Hadamard's bound on the constraints' minors, expanded along at most one objective row. */
  private long minorBits() {
    double[] normBits = new double[data.size()];
    int costBits = 0;
    for (int j = 0; j < normBits.length; j++) {
      IntegerVector column = data.get(j);
      BigInteger squares = BigInteger.ONE;
      for (int i = 0; i < column.size(); i++) {
        if (i < constraints) {
          squares = squares.add(column.get(i).multiply(column.get(i)));
        } else {
          costBits = Math.max(costBits, column.get(i).abs().bitLength());
        }
      }
      normBits[j] = squares.bitLength() / 2.0;
    }
    Arrays.sort(normBits);
    double largest = Arrays.stream(normBits).skip(Math.max(0, data.size() - constraints)).sum();
    return (long) Math.ceil(largest) + costBits + BigInteger.valueOf(constraints + 1L).bitLength();
  }

  /** Pivots wait until an entry is read, so that each image makes a run of them while in cache. */
  private void catchUp() {
    if (pivotsMade == history.size()) {
      return;
    }
    for (int i = 0; i < images.size(); i++) {
      Work.checkTime();
      image(i);
    }
    pivotsMade = history.size();
    determinant = remainders.recover(TableauImage::determinant);
  }

  /** An image that is up to date. A prime that divides a pivot gives way to an unused one. */
  private TableauImage image(int number) {
    while (!images.get(number).follow(history)) {
      images.set(number, freshImage());
      remainders = ChineseRemainder.of(images);
    }
    return images.get(number);
  }

  private TableauImage freshImage() {
    TableauImage image = new TableauImage(unusedPrime, data);
    unusedPrime = unusedPrime.previous();
    return image;
  }
}
