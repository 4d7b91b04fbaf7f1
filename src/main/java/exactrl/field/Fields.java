package exactrl.field;

import ch.obermuhlner.math.big.BigRational;

/** The standard fields. */
public final class Fields {
  /** The rationals. Every result is in lowest terms, so {@code equals} compares values. */
  public static final Field<BigRational> EXACT = new RationalField(true);

  /**
   * The rationals, for loops that only compare or round their values: sums and a vector's entries
   * are not reduced. Pass a value through {@link Rationals#reduce} before anyone else sees it.
   */
  public static final Field<BigRational> UNREDUCED = new RationalField(false);

  /** IEEE 754 doubles. Sums run left to right from 0, and no multiply is fused with an add. */
  public static final Field<Double> DOUBLE = new DoubleField();

  private Fields() {}
}
