package exactrl.enclosure;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.DoubleArrays.largestMagnitude;
import static exactrl.enclosure.DoubleDouble.ROUNDING;
import static exactrl.enclosure.DoubleDoubles.UNDERFLOW;
import static exactrl.enclosure.Rounding.UNIT;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.gamma;
import static exactrl.enclosure.Rounding.multiplyUp;
import static exactrl.enclosure.Rounding.sumAtMost;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Halves;
import exactrl.integer.Fractions;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Balls whose centres are pairs of doubles, with products in loops that the compiler vectorises.
 */
final class DoubleDoubleBalls implements BallArithmetic {
  static final BallArithmetic INSTANCE = new DoubleDoubleBalls();

  private static final int BITS = 128;

  private DoubleDoubleBalls() {}

  @Override
  public Ball ball(List<BigRational> entries) {
    return Centres.rounded(entries.size(), i -> DoubleDouble.of(entries.get(i)), 0, 0);
  }

  @Override
  public Ball ball(double[] entries) {
    return new Centres(entries, new double[entries.length], largestMagnitude(entries), 0);
  }

  @Override
  public Products matrix(List<Fractions> rows) {
    double[][] hi = new double[rows.size()][];
    double[][] lo = new double[rows.size()][];
    Halves.forEach(
        hi.length,
        (long) hi.length * rows.get(0).numerators().size(),
        x -> {
          DoubleDoubles row = DoubleDoubles.of(rows.get(x));
          hi[x] = row.hi();
          lo[x] = row.lo();
        });
    return new Products() {
      private @Nullable Lines byRow;
      private @Nullable Lines byColumn;

      @Override
      public Ball timesRow(double[] row) {
        byRow = byRow == null ? new Lines(hi, lo) : byRow;
        return byRow.combine(row, 0);
      }

      @Override
      public Ball timesColumn(double[] column, double tolerance) {
        byColumn = byColumn == null ? new Lines(transposed(hi), transposed(lo)) : byColumn;
        return byColumn.combine(column, tolerance);
      }

      @Override
      public double[] estimates(int row) {
        return hi[row];
      }
    };
  }

  /** Centres hi + lo, where no hi is above {@code size}. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Centres(double[] hi, double[] lo, double size, double radius) implements Ball {
    /**
     * The results of up to two operations, which with a rounded operand err by less than ROUNDING
     * times the size of their operands or of their result.
     */
    static Centres rounded(
        int length, IntFunction<DoubleDouble> entry, double operands, double inherited) {
      double[] hi = new double[length];
      double[] lo = new double[length];
      for (int i = 0; i < length; i++) {
        DoubleDouble value = entry.apply(i);
        hi[i] = value.hi();
        lo[i] = value.lo();
      }
      double size = largestMagnitude(hi);
      double rounding = addUp(multiplyUp(ROUNDING, Math.max(size, operands)), UNDERFLOW);
      return new Centres(hi, lo, size, addUp(inherited, rounding));
    }

    @Override
    public double estimate(int index) {
      return hi[index];
    }

    @Override
    public DyadicInterval get(int index, double error) {
      DyadicInterval centre =
          DyadicInterval.of(hi[index], BITS).plus(DyadicInterval.of(lo[index], BITS));
      return centre.widenedBy(addUp(radius, error));
    }

    @Override
    public Ball plus(double factor, Ball ball) {
      Centres other = (Centres) ball;
      DoubleDouble multiplier = DoubleDouble.of(factor);
      return rounded(
          hi.length,
          i -> at(i).plus(other.at(i).times(multiplier)),
          addUp(size, multiplyUp(Math.abs(factor), other.size)),
          addUp(radius, multiplyUp(Math.abs(factor), other.radius)));
    }

    @Override
    public Ball times(BigRational factor) {
      DoubleDouble multiplier = DoubleDouble.of(factor);
      return rounded(hi.length, i -> at(i).times(multiplier), size, radius);
    }

    private DoubleDouble at(int index) {
      return new DoubleDouble(hi[index], lo[index]);
    }
  }

  /** A matrix's rows, or its columns, ready to be weighted and added. */
  private static final class Lines {
    private static final int BLOCK = 32;

    private final double[][] hi;
    private final double[][] lo;
    private final Support support;

    /** At least 1, and the sum of the lines' entries in any one place. */
    private final double norm;

    /** Each line's largest entry. */
    private final double[] peaks;

    Lines(double[][] hi, double[][] lo) {
      this.hi = hi;
      this.lo = lo;
      support = new Support(hi);
      peaks = Arrays.stream(hi).mapToDouble(DoubleArrays::largestMagnitude).toArray();
      double[] sums = new double[hi[0].length];
      for (double[] line : hi) {
        addMultiple(sums, 1, line);
      }
      norm = sumAtMost(Math.max(1, largestMagnitude(sums)), hi.length);
    }

    /** Plain doubles are several times quicker on a dense matrix, and may meet the tolerance. */
    Ball combine(double[] weights, double tolerance) {
      boolean isPlain = support.isDense() && plainError(weights, 0, hi.length) <= tolerance;
      return Halves.map(
              hi.length,
              support.entries(),
              (from, to) ->
                  isPlain ? plainSum(weights, from, to) : compensatedSum(weights, from, to))
          .stream()
          .reduce((first, second) -> first.plus(1, second))
          .orElseThrow();
    }

    /** Adds a block of lines at a time, so that each term meets few roundings. */
    private Ball plainSum(double[] weights, int from, int to) {
      double[] sums = new double[hi[0].length];
      double[] block = new double[sums.length];
      for (int first = from; first < to; first += BLOCK) {
        Arrays.fill(block, 0);
        for (int j = first; j < Math.min(to, first + BLOCK); j++) {
          addMultiple(block, weights[j], hi[j]);
        }
        addMultiple(sums, 1, block);
      }
      return new Centres(
          sums, new double[sums.length], largestMagnitude(sums), plainError(weights, from, to));
    }

    /**
     * Of n terms, each is rounded in its product, in at most BLOCK sums within its block, and in at
     * most n/BLOCK + 1 sums of blocks. Leaving out lo, which is at most u·hi, counts as one more.
     */
    private double plainError(double[] weights, int from, int to) {
      double sizes = 0;
      for (int j = from; j < to; j++) {
        sizes += Math.abs(weights[j]) * peaks[j];
      }
      int roundings = BLOCK + (to - from) / BLOCK + 3;
      return addUp(
          multiplyUp(gamma(roundings), sumAtMost(sizes, to - from)), errorOfEntries(weights));
    }

    /** At least the size of any sum of the weighted lines. */
    private double reach(double[] weights) {
      return multiplyUp(norm, Math.max(largestMagnitude(weights), UNDERFLOW));
    }

    /**
     * An entry is within ROUNDING times its size, plus UNDERFLOW, of the true one. Each of those
     * parts adds at most ROUNDING·reach, as there are far fewer than 2^900 lines. The last term
     * covers products that underflow, by 2^−1075 each.
     */
    private double errorOfEntries(double[] weights) {
      return addUp(multiplyUp(2 * ROUNDING, reach(weights)), UNDERFLOW);
    }

    /**
     * Each sum starts at C = 4·norm·max|weight| and so stays between 2C/3 and 4C/3. The difference
     * of two successive sums is then exact (Sterbenz), and one more fused product recovers what a
     * step lost, which is under 4uC/3. For n terms, these losses and the products with lo, uC/4 in
     * all, add up to at most (2n + 1)·uC. Each meets at most n + 2 roundings.
     */
    private Ball compensatedSum(double[] weights, int from, int to) {
      double start = 4 * reach(weights);
      double[] sums = new double[hi[0].length];
      double[] rests = new double[sums.length];
      Arrays.fill(sums, start);
      for (int j = from; j < to; j++) {
        int[] places = support.ifSparse(j);
        if (places != null) {
          for (int i : places) {
            add(sums, rests, weights[j], hi[j], lo[j], i);
          }
        } else if (weights[j] != 0) {
          addAll(sums, rests, weights[j], hi[j], lo[j]);
        }
      }
      int terms = support.mostTerms();
      double losses = multiplyUp(multiplyUp(2.0 * terms + 1, UNIT), start);
      return Centres.rounded(
          sums.length,
          i -> DoubleDouble.of(sums[i] - start).plus(DoubleDouble.of(rests[i])),
          0,
          addUp(multiplyUp(losses, gamma(terms + 2)), errorOfEntries(weights)));
    }

    private static void addAll(
        double[] sums, double[] rests, double weight, double[] hi, double[] lo) {
      for (int i = 0; i < sums.length; i++) {
        add(sums, rests, weight, hi, lo, i);
      }
    }

    private static void add(
        double[] sums, double[] rests, double weight, double[] hi, double[] lo, int i) {
      double before = sums[i];
      double entry = hi[i];
      double after = Math.fma(weight, entry, before);
      sums[i] = after;
      rests[i] += Math.fma(weight, lo[i], Math.fma(weight, entry, before - after));
    }
  }

  private static double[][] transposed(double[][] rows) {
    double[][] columns = new double[rows[0].length][rows.length];
    for (int x = 0; x < rows.length; x++) {
      for (int y = 0; y < columns.length; y++) {
        columns[y][x] = rows[x][y];
      }
    }
    return columns;
  }
}
