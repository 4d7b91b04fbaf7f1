package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BinaryOperator;

/**
 * An exact vector as integers over one positive denominator. Bulk operations are then integer
 * operations, and a gcd is paid only when an entry is read.
 */
public final class RationalVector extends Vector<BigRational> {
  private final RationalField field;
  private final IntegerVector numerators;
  private final BigInteger denominator;

  private RationalVector(RationalField field, IntegerVector numerators, BigInteger denominator) {
    this.field = field;
    this.numerators = numerators;
    this.denominator = denominator;
  }

  /** The vector of these integers over a positive denominator, in {@link Fields#EXACT}. */
  public static RationalVector of(IntegerVector numerators, BigInteger denominator) {
    if (denominator.signum() <= 0) {
      throw new IllegalArgumentException("the denominator must be positive");
    }
    return new RationalVector((RationalField) Fields.EXACT, numerators, denominator);
  }

  static RationalVector of(RationalField field, List<BigRational> entries) {
    BigInteger common = BigInteger.ONE;
    for (BigRational entry : entries) {
      common = Integers.lcm(common, entry.getDenominatorBigInteger());
    }
    BigInteger[] numerators = new BigInteger[entries.size()];
    int i = 0;
    for (BigRational entry : entries) {
      numerators[i++] = numeratorOver(common, entry);
    }
    return new RationalVector(field, IntegerVector.wrap(numerators), common);
  }

  /** The same vector, with its integers in view. */
  public static RationalVector from(Vector<BigRational> vector) {
    return vector instanceof RationalVector own ? own : from(Fields.EXACT.vector(vector.toList()));
  }

  public IntegerVector numerators() {
    return numerators;
  }

  /** A common denominator of the entries, not always the least. */
  public BigInteger denominator() {
    return denominator;
  }

  /** The same vector over its least common denominator. */
  public RationalVector reduced() {
    return cancel(denominator);
  }

  RationalVector in(RationalField other) {
    return new RationalVector(other, numerators, denominator);
  }

  @Override
  public Field<BigRational> field() {
    return field;
  }

  @Override
  public int size() {
    return numerators.size();
  }

  @Override
  public BigRational get(int index) {
    return field.fraction(numerators.get(index), denominator);
  }

  @Override
  public Vector<BigRational> plus(Vector<BigRational> other) {
    other.requireSize(size());
    return overCommonDenominator(from(other), IntegerVector::plus);
  }

  @Override
  public Vector<BigRational> minus(Vector<BigRational> other) {
    other.requireSize(size());
    return overCommonDenominator(from(other), IntegerVector::minus);
  }

  @Override
  public Vector<BigRational> min(Vector<BigRational> other) {
    other.requireSize(size());
    return overCommonDenominator(from(other), IntegerVector::min);
  }

  @Override
  public Vector<BigRational> concat(Vector<BigRational> other) {
    return overCommonDenominator(from(other), IntegerVector::concat);
  }

  @Override
  public Vector<BigRational> timesEach(Vector<BigRational> other) {
    other.requireSize(size());
    RationalVector factors = from(other);
    return product(numerators.timesEach(factors.numerators), factors.denominator);
  }

  @Override
  public Vector<BigRational> positivePart() {
    return with(numerators.positivePart());
  }

  @Override
  public Vector<BigRational> abs() {
    return with(numerators.abs());
  }

  @Override
  public Vector<BigRational> subtractedFrom(BigRational scalar) {
    BigInteger common = Integers.lcm(denominator, scalar.getDenominatorBigInteger());
    IntegerVector constant = IntegerVector.filled(size(), numeratorOver(common, scalar));
    return new RationalVector(field, constant.minus(numeratorsOver(common)), common);
  }

  @Override
  public Vector<BigRational> scale(BigRational factor) {
    return product(
        numerators.scale(factor.getNumeratorBigInteger()), factor.getDenominatorBigInteger());
  }

  @Override
  public Vector<BigRational> dividedBy(BigRational divisor) {
    // The divisor is often an entry or the sum, whose denominator cancels against ours.
    BigRational factor = field.divide(BigRational.valueOf(BigInteger.ONE, denominator), divisor);
    return new RationalVector(
            field,
            numerators.scale(factor.getNumeratorBigInteger()),
            factor.getDenominatorBigInteger())
        .reduced();
  }

  @Override
  public BigRational sum() {
    return field.fraction(numerators.sum(), denominator);
  }

  @Override
  public BigRational dot(Vector<BigRational> other) {
    other.requireSize(size());
    RationalVector factors = from(other);
    return field.fraction(
        numerators.timesEach(factors.numerators).sum(),
        Integers.multiply(denominator, factors.denominator));
  }

  @Override
  public BigRational largest() {
    return get(numerators.indexOfExtreme(1));
  }

  @Override
  public BigRational smallest() {
    return get(numerators.indexOfExtreme(-1));
  }

  @Override
  public Vector<BigRational> sumsAhead(Ranking ranking) {
    requireSize(ranking.size());
    return with(numerators.sumsAhead(ranking));
  }

  @Override
  public Vector<BigRational> select(int[] indices) {
    return with(numerators.select(indices));
  }

  @Override
  protected Vector<BigRational> contract(Matrix<BigRational> matrix, int rest) {
    return matrix instanceof RationalMatrix prepared
        ? product(prepared.contract(numerators, rest), prepared.denominator())
        : super.contract(matrix, rest);
  }

  IntegerVector numeratorsOver(BigInteger multiple) {
    return multiple.equals(denominator)
        ? numerators
        : numerators.scale(Integers.divide(multiple, denominator));
  }

  private static BigInteger numeratorOver(BigInteger multiple, BigRational value) {
    return Integers.multiply(
        value.getNumeratorBigInteger(),
        Integers.divide(multiple, value.getDenominatorBigInteger()));
  }

  private RationalVector overCommonDenominator(
      RationalVector other, BinaryOperator<IntegerVector> operation) {
    BigInteger common = Integers.lcm(denominator, other.denominator);
    return new RationalVector(
        field, operation.apply(numeratorsOver(common), other.numeratorsOver(common)), common);
  }

  /**
   * Cancels against the new factor alone: that is cheap, and keeps a constant orbit from growing.
   */
  private RationalVector product(IntegerVector products, BigInteger newFactor) {
    return new RationalVector(field, products, Integers.multiply(denominator, newFactor))
        .cancel(newFactor);
  }

  private RationalVector cancel(BigInteger factorOfDenominator) {
    BigInteger shared = numerators.gcdWith(factorOfDenominator);
    return Integers.isOne(shared)
        ? this
        : new RationalVector(
            field, numerators.dividedBy(shared), Integers.divide(denominator, shared));
  }

  private RationalVector with(IntegerVector otherNumerators) {
    return new RationalVector(field, otherNumerators, denominator);
  }

  @Override
  public String toString() {
    return toList().stream().map(Rationals::format).toList().toString();
  }
}
