package exactrl.logarithm;

import ch.obermuhlner.math.big.BigRational;

/** factor · ln(argument), for a positive argument. */
public record LogTerm(BigRational factor, BigRational argument) {
  public LogTerm times(BigRational more) {
    return new LogTerm(factor.multiply(more), argument);
  }
}
