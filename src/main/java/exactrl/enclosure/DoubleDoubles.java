package exactrl.enclosure;

import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import exactrl.integer.ScaledWords;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Fractions, each as the nearest double hi and a rest lo, which together are off by at most {@link
 * DoubleDouble#ROUNDING}·|hi| + UNDERFLOW: a factor by u², and its product with a word by 8u² more.
 */
@SuppressWarnings("ArrayRecordComponent")
record DoubleDoubles(double[] hi, double[] lo) {
  /** Each of a few operations may lose 2^−1075, which a word of 62 bits then multiplies. */
  static final double UNDERFLOW = 0x1p-1000;

  static DoubleDoubles of(Fractions fractions) {
    IntegerVector numerators = fractions.numerators();
    DoubleDoubles result =
        new DoubleDoubles(new double[numerators.size()], new double[numerators.size()]);
    Optional<ScaledWords> words = numerators.asScaledWords();
    if (words.isEmpty() || !result.fill(words.get(), units(words.get(), fractions.denominator()))) {
      for (int i = 0; i < result.hi.length; i++) {
        if (!result.isNearest(i) && numerators.signum(i) != 0) {
          result.set(i, DoubleDouble.ofNearest(numerators.get(i), fractions.denominator()));
        }
      }
    }
    return result;
  }

  /** By group, the value of a word of 1. */
  private static DoubleDouble[] units(ScaledWords scaled, BigInteger denominator) {
    long[] magnitudes = scaled.magnitudes();
    DoubleDouble[] units = new DoubleDouble[magnitudes.length];
    for (int group = 0; group < units.length; group++) {
      units[group] =
          magnitudes[group] == 0
              ? DoubleDouble.of(0.0)
              : DoubleDouble.ofNearest(scaled.factors().get(group), denominator);
    }
    return units;
  }

  /** Whether every product is sure to have the nearest hi. */
  private boolean fill(ScaledWords scaled, DoubleDouble[] units) {
    long[] words = scaled.words();
    short[] groups = scaled.groups();
    boolean areNearest = true;
    for (int i = 0; i < words.length; i++) {
      if (words[i] != 0) {
        set(i, DoubleDouble.of(words[i]).times(units[groups[i]]));
        areNearest &= isNearest(i);
      }
    }
    return areNearest;
  }

  /** It is if a little more than lo still rounds back to it. */
  private boolean isNearest(int index) {
    return Math.abs(hi[index]) > 0x1p-900 && hi[index] + lo[index] * (1 + 0x1p-30) == hi[index];
  }

  private void set(int index, DoubleDouble value) {
    hi[index] = value.hi();
    lo[index] = value.lo();
  }
}
