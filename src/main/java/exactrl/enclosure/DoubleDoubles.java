package exactrl.enclosure;

import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import exactrl.integer.ScaledWords;
import java.math.BigInteger;
import java.util.List;

/** Fractions, each as hi + lo with |lo| ≤ u·|hi|, and off by at most ROUNDING·|hi| + UNDERFLOW. */
@SuppressWarnings("ArrayRecordComponent")
record DoubleDoubles(double[] hi, double[] lo) {
  /** A factor is off by u², and its product with a word by 8u² more. */
  static final double ROUNDING = DoubleDouble.ROUNDING;

  /** Each of a few operations may lose 2^−1075, which a word of 62 bits then multiplies. */
  static final double UNDERFLOW = 0x1p-1000;

  static DoubleDoubles of(Fractions fractions) {
    IntegerVector numerators = fractions.numerators();
    DoubleDoubles result =
        new DoubleDoubles(new double[numerators.size()], new double[numerators.size()]);
    numerators
        .asScaledWords()
        .ifPresentOrElse(
            words -> result.fill(words, fractions.denominator()), () -> result.fill(fractions));
    return result;
  }

  /** Whether hi is sure to be the nearest double: a little more than lo still rounds back to it. */
  boolean isNearest(int index) {
    return Math.abs(hi[index]) > 0x1p-900 && hi[index] + lo[index] * (1 + 0x1p-30) == hi[index];
  }

  private void fill(ScaledWords scaled, BigInteger denominator) {
    List<BigInteger> factors = scaled.factors();
    DoubleDouble[] units = new DoubleDouble[factors.size()];
    for (int group = 0; group < units.length; group++) {
      units[group] = DoubleDouble.of(factors.get(group), denominator);
    }
    long[] words = scaled.words();
    short[] groups = scaled.groups();
    for (int i = 0; i < words.length; i++) {
      if (words[i] != 0) {
        set(i, DoubleDouble.of(words[i]).times(units[groups[i]]));
      }
    }
  }

  private void fill(Fractions fractions) {
    for (int i = 0; i < hi.length; i++) {
      if (fractions.numerators().signum(i) != 0) {
        set(i, DoubleDouble.of(fractions.numerators().get(i), fractions.denominator()));
      }
    }
  }

  private void set(int index, DoubleDouble value) {
    hi[index] = value.hi();
    lo[index] = value.lo();
  }
}
