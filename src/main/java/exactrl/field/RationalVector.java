package exactrl.field;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.Denominator;
import exactrl.integer.Fractions;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import exactrl.integer.Pairing;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An exact vector as integers over one positive denominator. Bulk operations are then integer
 * operations, and a gcd is paid only when an entry is read.
 */
public final class RationalVector extends Vector<BigRational> {
  /** In a list this long, equal entries share one object: the law of N arms has few values. */
  private static final int FEWEST_TO_SHARE = 1 << 12;

  private final RationalField field;
  private final IntegerVector numerators;
  private final Denominator denominator;

  RationalVector(RationalField field, IntegerVector numerators, Denominator denominator) {
    this.field = field;
    this.numerators = numerators;
    this.denominator = denominator;
  }

  /** The vector of these integers over a positive denominator, in {@link Fields#EXACT}. */
  public static RationalVector of(IntegerVector numerators, BigInteger denominator) {
    if (denominator.signum() <= 0) {
      throw new IllegalArgumentException("the denominator must be positive");
    }
    return new RationalVector(
        (RationalField) Fields.EXACT, numerators, Denominator.of(denominator));
  }

  public static RationalVector of(Fractions fractions) {
    return of(fractions.numerators(), fractions.denominator());
  }

  public static RationalVector over(IntegerVector numerators, Denominator denominator) {
    return new RationalVector((RationalField) Fields.EXACT, numerators, denominator);
  }

  static RationalVector of(RationalField field, List<BigRational> entries) {
    Denominator common = Denominator.ONE;
    for (BigRational entry : entries) {
      common = common.times(common.missingFrom(Denominator.of(entry)));
    }
    BigInteger[] numerators = new BigInteger[entries.size()];
    int i = 0;
    for (BigRational entry : entries) {
      numerators[i++] =
          Integers.multiply(
              entry.getNumeratorBigInteger(), common.dividedBy(Denominator.of(entry)).value());
    }
    return new RationalVector(field, IntegerVector.wrap(numerators), common);
  }

  /** The same vector, with its integers in view. */
  public static RationalVector from(Vector<BigRational> vector) {
    return vector instanceof RationalVector own ? own : from(Fields.EXACT.vector(vector.toList()));
  }

  /** The rows of a matrix, with their integers in view. */
  public static List<Fractions> rowsOf(Matrix<BigRational> matrix) {
    return matrix.rows().stream().map(row -> from(row).fractions()).toList();
  }

  Fractions fractions() {
    return new Fractions(numerators, denominator());
  }

  public IntegerVector numerators() {
    return numerators;
  }

  /** A common denominator of the entries, not always the least. */
  public BigInteger denominator() {
    return denominator.value();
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
    return denominator.isWord() && numerators.isSmall()
        ? Rationals.of(numerators.getLong(index), denominator.word())
        : field.fraction(numerators.get(index), denominator());
  }

  @Override
  public List<BigRational> toList() {
    if (size() < FEWEST_TO_SHARE) {
      return eachEntry();
    }
    Map<BigInteger, Integer> numbers = new LinkedHashMap<>();
    int[] numberAt = new int[size()];
    Arrays.setAll(
        numberAt, i -> numbers.computeIfAbsent(numerators.get(i), first -> numbers.size()));
    List<BigRational> distinct =
        with(IntegerVector.wrap(numbers.keySet().toArray(BigInteger[]::new))).eachEntry();
    return Arrays.stream(numberAt).mapToObj(distinct::get).toList();
  }

  private List<BigRational> eachEntry() {
    if (!denominator.isWord() && field.equals(Fields.EXACT)) {
      return denominator.inLowestTerms(numerators);
    }
    BigRational[] entries = new BigRational[size()];
    for (int i = 0; i < entries.length; i++) {
      entries[i] = get(i);
    }
    return Collections.unmodifiableList(Arrays.asList(entries));
  }

  @Override
  public Vector<BigRational> plus(Vector<BigRational> other) {
    return entrywise(Pairing.PLUS, from(other));
  }

  @Override
  public Vector<BigRational> minus(Vector<BigRational> other) {
    return entrywise(Pairing.MINUS, from(other));
  }

  @Override
  public Vector<BigRational> min(Vector<BigRational> other) {
    return entrywise(Pairing.MIN, from(other));
  }

  @Override
  public Vector<BigRational> concat(Vector<BigRational> other) {
    RationalVector left = overMultipleOf(from(other).denominator);
    return left.with(left.numerators.concat(from(other).numeratorsOver(left.denominator)));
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
    IntegerVector minuend = IntegerVector.filled(size(), scalar.getNumeratorBigInteger());
    return new RationalVector(field, minuend, Denominator.of(scalar)).minus(this);
  }

  @Override
  public Vector<BigRational> scale(BigRational factor) {
    return product(numerators.scale(factor.getNumeratorBigInteger()), Denominator.of(factor));
  }

  @Override
  public Vector<BigRational> dividedBy(BigRational divisor) {
    // The divisor is often an entry or the sum, whose denominator cancels against ours.
    BigRational factor = field.divide(BigRational.valueOf(BigInteger.ONE, denominator()), divisor);
    return new RationalVector(
            field, numerators.scale(factor.getNumeratorBigInteger()), Denominator.of(factor))
        .reduced();
  }

  @Override
  public BigRational sum() {
    return field.fraction(numerators.sum(), denominator());
  }

  @Override
  public BigRational dot(Vector<BigRational> other) {
    other.requireSize(size());
    RationalVector factors = from(other);
    return field.fraction(
        numerators.timesEach(factors.numerators).sum(),
        denominator.times(factors.denominator).value());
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
  public Vector<BigRational> aboveSmallest() {
    return with(
        numerators.minus(
            IntegerVector.filled(size(), numerators.get(numerators.indexOfExtreme(-1)))));
  }

  @Override
  public boolean isCloserThan(BigRational bound, Vector<BigRational> other) {
    return Fields.UNREDUCED.less(Fields.UNREDUCED.vectorOf(this).distance(other), bound);
  }

  @Override
  public Vector<BigRational> sumsAhead(Ranking ranking) {
    requireSize(ranking.size());
    return with(numerators.sumsAhead(ranking.indexAt, ranking.countAhead));
  }

  @Override
  public Vector<BigRational> takenBy(BigRational budget, Ranking ranking) {
    requireSize(ranking.size());
    BigInteger numerator = budget.getNumeratorBigInteger();
    Denominator below = Denominator.of(budget);
    if (denominator.isWord() && below.isWord() && numerator.bitLength() < Integer.SIZE) {
      Denominator common = denominator.lcm(below);
      if (common.isWord() && numerators.sumsStaySmall(factorTo(common))) {
        IntegerVector taken =
            numerators.takenBy(
                numerator.longValue() * (common.word() / below.word()),
                factorTo(common),
                ranking.indexAt,
                ranking.countAhead);
        return new RationalVector(field, taken, common);
      }
    }
    return super.takenBy(budget, ranking);
  }

  @Override
  public Vector<BigRational> splitTimes(Vector<BigRational> part, Matrix<BigRational> matrix) {
    RationalVector taken = from(part);
    if (matrix instanceof RationalMatrix prepared
        && taken.size() == size()
        && matrix.rowCount() == 2 * size()
        && divides(taken.denominator)) {
      IntegerVector sums =
          prepared.splitTimes(numerators, factorTo(taken.denominator), taken.numerators);
      if (sums != null) {
        return taken.in(field).product(sums, prepared.denominator());
      }
    }
    return super.splitTimes(part, matrix);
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

  @Override
  boolean isLess(int index, int other) {
    return numerators.get(index).compareTo(numerators.get(other)) < 0;
  }

  @Override
  Vector<BigRational> maxima(List<List<AffineForm<BigRational>>> groups) {
    return field.vectorOf(RationalMaxima.of(groups, this));
  }

  IntegerVector numeratorsOver(Denominator multiple) {
    return multiple.dividedBy(denominator).scale(numerators);
  }

  /**
   * Cancels against the new factor alone, which is cheap and keeps a fixed point's digits short.
   */
  RationalVector product(IntegerVector products, Denominator newFactor) {
    RationalVector product = new RationalVector(field, products, denominator.times(newFactor));
    return product.denominator.isWord() ? product : product.cancel(newFactor);
  }

  private RationalVector entrywise(Pairing pairing, RationalVector other) {
    other.requireSize(size());
    RationalVector left = overMultipleOf(other.denominator);
    return left.with(left.numerators.entrywise(pairing, other.numeratorsOver(left.denominator)));
  }

  /** Whether the denominator divides another, and both are words. */
  private boolean divides(Denominator other) {
    return other.isWord() && denominator.isWord() && other.word() % denominator.word() == 0;
  }

  private int factorTo(Denominator multiple) {
    return multiple.word() / denominator.word();
  }

  private RationalVector overMultipleOf(Denominator other) {
    Denominator factor = denominator.missingFrom(other);
    return factor.isOne()
        ? this
        : new RationalVector(field, factor.scale(numerators), denominator.times(factor));
  }

  private RationalVector cancel(Denominator factorOfDenominator) {
    Denominator shared = Denominator.of(numerators.gcdWith(factorOfDenominator.value()));
    return shared.isOne()
        ? this
        : new RationalVector(
            field, numerators.dividedBy(shared.value()), denominator.dividedBy(shared));
  }

  private RationalVector with(IntegerVector otherNumerators) {
    return new RationalVector(field, otherNumerators, denominator);
  }

  @Override
  public String toString() {
    return toList().stream().map(Rationals::format).toList().toString();
  }
}
