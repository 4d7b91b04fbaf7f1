package exactrl.integer;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable matrix of integers of any size, prepared for products with vectors. */
public final class IntegerMatrix {
  private final List<IntegerVector> rows;
  private final int columns;

  /** The rows, where they are small. */
  private final long[][] words;

  /** A product with entries below 2^b has entries below 2^(b + growth). */
  private final int growth;

  private final int entryBits;
  private volatile @Nullable LimbProduct withRow;

  public IntegerMatrix(List<IntegerVector> rows, int columns) {
    this.rows = List.copyOf(rows);
    this.columns = columns;
    words = new long[rows.size()][];
    int bits = 0;
    for (int x = 0; x < words.length; x++) {
      words[x] = this.rows.get(x).longs();
      bits = Math.max(bits, this.rows.get(x).bits());
    }
    entryBits = bits;
    growth = bits + IntegerVector.bitLength(rows.size());
  }

  public List<IntegerVector> rows() {
    return rows;
  }

  /** The product v·M. */
  public IntegerVector timesRow(IntegerVector row) {
    return contract(row, 1);
  }

  /** The product M·v. */
  public IntegerVector timesColumn(IntegerVector column) {
    return column.isSmall() || !LimbProduct.pays(entryBits, columns, rows.size(), column.bits())
        ? IntegerVector.of(rows.size(), x -> rows.get(x).timesEach(column).sum())
        : new LimbProduct(rows, columns, entryBits).times(column);
  }

  /** Entry r·columns + y is the sum over x of tensor(x·rest + r)·M(x, y). */
  public IntegerVector contract(IntegerVector tensor, int rest) {
    if (tensor.bits() + growth <= IntegerVector.SMALL_BITS) {
      return inLongs(tensor.longs(), rest);
    }
    if (rest > 1 || !LimbProduct.pays(entryBits, rows.size(), columns, tensor.bits())) {
      return inBigIntegers(tensor, rest);
    }
    LimbProduct product = withRow;
    if (product == null) {
      product =
          new LimbProduct(
              IntStream.range(0, columns).mapToObj(this::column).toList(), rows.size(), entryBits);
      withRow = product;
    }
    return product.times(tensor);
  }

  /**
   * The product (factor·whole − part, part)·M, for a positive factor; null if it may not be small.
   */
  public @Nullable IntegerVector splitTimes(IntegerVector whole, int factor, IntegerVector part) {
    int bits = Math.max(whole.bits() + IntegerVector.bitLength(factor), part.bits()) + 1;
    if (bits + growth > IntegerVector.SMALL_BITS) {
      return null;
    }
    long[] result = new long[columns];
    for (int x = 0; x < whole.size(); x++) {
      long taken = part.getLong(x);
      long left = whole.getLong(x) * factor - taken;
      long[] first = words[x];
      long[] second = words[whole.size() + x];
      for (int y = 0; y < result.length; y++) {
        result[y] += left * first[y] + taken * second[y];
      }
    }
    return IntegerVector.wrap(result);
  }

  private IntegerVector column(int y) {
    return IntegerVector.of(rows.size(), x -> rows.get(x).get(y));
  }

  private IntegerVector inLongs(long[] tensor, int rest) {
    long[] result = new long[rest * columns];
    for (int r = 0; r < rest; r++) {
      for (int x = 0; x < words.length; x++) {
        long weight = tensor[x * rest + r];
        if (weight != 0) {
          long[] row = words[x];
          for (int y = 0; y < row.length; y++) {
            result[r * columns + y] += weight * row[y];
          }
        }
      }
    }
    return IntegerVector.wrap(result);
  }

  private IntegerVector inBigIntegers(IntegerVector tensor, int rest) {
    BigInteger[] result = new BigInteger[rest * columns];
    Arrays.fill(result, BigInteger.ZERO);
    for (int x = 0; x < rows.size(); x++) {
      IntegerVector row = rows.get(x);
      for (int r = 0; r < rest; r++) {
        if (tensor.signum(x * rest + r) != 0) {
          BigInteger weight = tensor.get(x * rest + r);
          for (int y = 0; y < columns; y++) {
            result[r * columns + y] = result[r * columns + y].add(weight.multiply(row.get(y)));
          }
        }
      }
    }
    return IntegerVector.wrap(result);
  }
}
