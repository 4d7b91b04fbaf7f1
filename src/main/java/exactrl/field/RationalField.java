package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.List;

/** Exact arithmetic. Operands need not be in lowest terms. */
final class RationalField implements Field<BigRational> {
  private final boolean alwaysReduces;

  RationalField(boolean alwaysReduces) {
    this.alwaysReduces = alwaysReduces;
  }

  BigRational fraction(BigInteger numerator, BigInteger denominator) {
    return alwaysReduces
        ? Rationals.of(numerator, denominator)
        : BigRational.valueOf(numerator, denominator);
  }

  @Override
  public BigRational zero() {
    return BigRational.ZERO;
  }

  @Override
  public BigRational one() {
    return BigRational.ONE;
  }

  @Override
  public BigRational of(BigRational value) {
    return alwaysReduces ? Rationals.reduce(value) : value;
  }

  @Override
  public BigRational add(BigRational a, BigRational b) {
    BigInteger ofA = a.getDenominatorBigInteger();
    BigInteger ofB = b.getDenominatorBigInteger();
    if (ofA.equals(ofB)) {
      return fraction(a.getNumeratorBigInteger().add(b.getNumeratorBigInteger()), ofA);
    }
    BigInteger shared = Integers.gcd(ofA, ofB);
    BigInteger scaleOfA = Integers.divide(ofB, shared);
    BigInteger scaleOfB = Integers.divide(ofA, shared);
    return fraction(
        Integers.multiply(a.getNumeratorBigInteger(), scaleOfA)
            .add(Integers.multiply(b.getNumeratorBigInteger(), scaleOfB)),
        Integers.multiply(ofA, scaleOfA));
  }

  @Override
  public BigRational subtract(BigRational a, BigRational b) {
    return add(a, b.negate());
  }

  @Override
  public BigRational multiply(BigRational a, BigRational b) {
    return Rationals.of(
        Integers.multiply(a.getNumeratorBigInteger(), b.getNumeratorBigInteger()),
        Integers.multiply(a.getDenominatorBigInteger(), b.getDenominatorBigInteger()));
  }

  @Override
  public BigRational divide(BigRational a, BigRational b) {
    return multiply(a, b.reciprocal());
  }

  @Override
  public boolean less(BigRational a, BigRational b) {
    return Rationals.compare(a, b) < 0;
  }

  @Override
  public boolean lessOrEqual(BigRational a, BigRational b) {
    return Rationals.compare(a, b) <= 0;
  }

  @Override
  public boolean equal(BigRational a, BigRational b) {
    return Rationals.compare(a, b) == 0;
  }

  @Override
  public BigRational min(BigRational a, BigRational b) {
    return of(less(b, a) ? b : a);
  }

  @Override
  public BigRational max(BigRational a, BigRational b) {
    return of(less(a, b) ? b : a);
  }

  @Override
  public BigRational enclosed(BigRational a) {
    throw IrrationalException.tooLong();
  }

  @Override
  public BigRational sqrt(BigRational a) {
    return RationalValues.sqrt(a).orElseThrow(() -> new IrrationalException("square root"));
  }

  @Override
  public BigRational exp(BigRational a) {
    return RationalValues.exp(a).orElseThrow(() -> new IrrationalException("exponential"));
  }

  @Override
  public BigRational ln(BigRational a) {
    return RationalValues.ln(a).orElseThrow(() -> new IrrationalException("logarithm"));
  }

  @Override
  public Vector<BigRational> vector(List<BigRational> entries) {
    return RationalVector.of(this, entries);
  }

  @Override
  public Vector<BigRational> vectorOf(Vector<BigRational> exact) {
    return RationalVector.from(exact).in(this);
  }

  @Override
  public Matrix<BigRational> matrix(List<Vector<BigRational>> rows, int columns) {
    return new RationalMatrix(this, rows, columns);
  }

  @Override
  public Vector<BigRational> fractions(long[] numerators, long denominator) {
    IntegerVector integers =
        IntegerVector.of(numerators.length, i -> BigInteger.valueOf(numerators[i]));
    return RationalVector.of(integers, BigInteger.valueOf(denominator)).in(this);
  }

  @Override
  public Logarithms<BigRational> logarithms() {
    return LogSum.LOGARITHMS;
  }

  @Override
  public long bits(BigRational a) {
    return (long) a.getNumeratorBigInteger().bitLength() + a.getDenominatorBigInteger().bitLength();
  }
}
