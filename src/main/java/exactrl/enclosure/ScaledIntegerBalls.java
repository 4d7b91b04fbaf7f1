package exactrl.enclosure;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;
import static exactrl.enclosure.Rounding.sumAtMost;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import exactrl.integer.Limbs;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Balls whose centres are whole multiples of 2^−bits. Each operation rounds once, by under a unit.
 */
final class ScaledIntegerBalls implements BallArithmetic {
  /** Limbs in one copy of a matrix. */
  private static final long MOST_WORDS = 1L << 26;

  private final int bits;
  private final double unit;

  ScaledIntegerBalls(int bits) {
    this.bits = bits;
    unit = Math.scalb(1.0, -bits);
  }

  @Override
  public Ball ball(List<BigRational> entries) {
    return new Units(entries.size(), i -> times(BigInteger.ONE.shiftLeft(bits), entries.get(i)), 0);
  }

  @Override
  public Ball ball(double[] entries) {
    return new Units(entries.length, i -> units(entries[i]), 0);
  }

  @Override
  public Products matrix(List<Fractions> rows) {
    double[][] estimates = rows.stream().map(Rounding::nearest).toArray(double[][]::new);
    return new Products() {
      private @Nullable Lines byRow;
      private final Lines byColumn = new Lines(rows, true);

      @Override
      public Ball timesRow(double[] row) {
        byRow = byRow == null ? new Lines(rows, false) : byRow;
        return byRow.combine(row);
      }

      @Override
      public Ball timesColumn(double[] column, double tolerance) {
        return byColumn.combine(column);
      }

      @Override
      public double[] estimates(int row) {
        return estimates[row];
      }
    };
  }

  private BigInteger units(double value) {
    DyadicInterval exact = DyadicInterval.of(value, Long.SIZE);
    return exact.lo().shiftLeft(exact.exponent() + bits);
  }

  private static BigInteger times(BigInteger value, BigRational factor) {
    return value
        .multiply(factor.getNumeratorBigInteger())
        .divide(factor.getDenominatorBigInteger());
  }

  private final class Units implements Ball {
    private final BigInteger[] centres;
    private final double radius;

    Units(int length, IntFunction<BigInteger> rounded, double inherited) {
      centres = new BigInteger[length];
      Arrays.setAll(centres, rounded);
      radius = addUp(inherited, unit);
    }

    @Override
    public double radius() {
      return radius;
    }

    /** The leading 62 bits are within a small part of an ULP, and then round by half of one. */
    @Override
    public double estimate(int index) {
      int dropped = Math.max(0, centres[index].bitLength() - 62);
      return Math.scalb((double) centres[index].shiftRight(dropped).longValue(), dropped - bits);
    }

    @Override
    public DyadicInterval get(int index, double error) {
      return new DyadicInterval(centres[index], centres[index], -bits, 2 * bits)
          .widenedBy(addUp(radius, error));
    }

    @Override
    public Ball plus(double factor, Ball ball) {
      Units other = (Units) ball;
      DyadicInterval exact = DyadicInterval.of(factor, Long.SIZE);
      return new Units(
          centres.length,
          i -> centres[i].add(other.centres[i].multiply(exact.lo()).shiftLeft(exact.exponent())),
          addUp(radius, multiplyUp(Math.abs(factor), other.radius)));
    }

    @Override
    public Ball times(BigRational factor) {
      return new Units(centres.length, i -> ScaledIntegerBalls.times(centres[i], factor), radius);
    }
  }

  /** A matrix's rows, or its columns, in limbs that are weighted and added without carries. */
  private final class Lines {
    private final int length;
    private final int width;

    /** By line, by limb, and by place. */
    private final long[][][] limbs;

    Lines(List<Fractions> rows, boolean byColumn) {
      int columns = rows.get(0).numerators().size();
      int lines = byColumn ? columns : rows.size();
      length = byColumn ? rows.size() : columns;
      // A double spans at most 4 limbs of 18 bits or more, so a sum has 4·lines products: 62 bits.
      width = (60 - BigInteger.valueOf(lines).bitLength()) / 2;
      int count = bits / width + 1;
      Limits.require(
          "",
          "the number of words that these digits take",
          (long) lines * count * length,
          MOST_WORDS);
      limbs = new long[lines][count][length];
      for (int x = 0; x < rows.size(); x++) {
        IntegerVector numerators = rows.get(x).numerators();
        for (int y = 0; y < columns; y++) {
          if (numerators.signum(y) != 0) {
            BigInteger entry = numerators.get(y).shiftLeft(bits).divide(rows.get(x).denominator());
            long[] digits = Limbs.split(entry, width, count);
            for (int k = 0; k < count; k++) {
              limbs[byColumn ? y : x][k][byColumn ? x : y] = digits[k];
            }
          }
        }
      }
    }

    /** An entry, at most 1, and its weight are each off by a unit: a term by |weight| + 1 units. */
    Ball combine(double[] weights) {
      List<BigInteger> whole =
          Arrays.stream(weights).mapToObj(ScaledIntegerBalls.this::units).toList();
      int count = whole.stream().mapToInt(BigInteger::bitLength).max().orElse(0) / width + 1;
      long[][] sums = new long[count + limbs[0].length][length];
      double errors = 0;
      for (int j = 0; j < weights.length; j++) {
        errors += Math.abs(weights[j]) + 1;
        long[] digits = Limbs.split(whole.get(j).abs(), width, count);
        for (int k = 0; k < limbs[j].length; k++) {
          for (int a = 0; a < count; a++) {
            Limbs.addMultiple(sums[a + k], whole.get(j).signum() * digits[a], limbs[j][k]);
          }
        }
      }
      return new Units(
          length,
          i -> entry(sums, i).shiftRight(bits),
          multiplyUp(sumAtMost(errors, weights.length + 1), unit));
    }

    private BigInteger entry(long[][] sums, int place) {
      long[] digits = new long[sums.length];
      Arrays.setAll(digits, k -> sums[k][place]);
      return Limbs.join(digits, width, digits.length);
    }
  }
}
