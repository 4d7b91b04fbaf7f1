package exactrl.integer;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A positive integer that costs no {@link BigInteger} while it is a word: below 2^31. */
public final class Denominator {
  public static final Denominator ONE = new Denominator(1, null);

  private final int word;
  private final @Nullable BigInteger large;

  /** A short number that every prime factor of this one divides, if one is known. */
  private final @Nullable BigInteger base;

  private Denominator(int word, @Nullable BigInteger large) {
    this(word, large, null);
  }

  private Denominator(int word, @Nullable BigInteger large, @Nullable BigInteger base) {
    this.word = word;
    this.large = large;
    this.base = base;
  }

  /** A divisor of some power of a short base. */
  public static Denominator dividingPowerOf(BigInteger base, BigInteger value) {
    Denominator plain = of(value);
    return new Denominator(plain.word, plain.large, base);
  }

  public static Denominator of(BigRational value) {
    return of(value.getDenominatorBigInteger());
  }

  public static Denominator of(BigInteger value) {
    return value.bitLength() < Integer.SIZE
        ? new Denominator(value.intValue(), null)
        : new Denominator(0, value);
  }

  private static Denominator of(long value) {
    return value <= Integer.MAX_VALUE
        ? new Denominator((int) value, null)
        : new Denominator(0, BigInteger.valueOf(value));
  }

  public boolean isWord() {
    return large == null;
  }

  public boolean isOne() {
    return word == 1;
  }

  public int word() {
    return word;
  }

  public BigInteger value() {
    return large == null ? BigInteger.valueOf(word) : large;
  }

  public Denominator times(Denominator other) {
    if (other.isOne()) {
      return this;
    }
    return isWord() && other.isWord()
        ? of((long) word * other.word)
        : of(value().multiply(other.value()));
  }

  /** The quotient by a divisor. */
  public Denominator dividedBy(Denominator divisor) {
    if (isWord()) {
      return word == divisor.word ? ONE : new Denominator(word / divisor.word, null);
    }
    return value().equals(divisor.large) ? ONE : of(Integers.divide(value(), divisor.value()));
  }

  /** The least common multiple of two words. */
  public Denominator lcm(Denominator other) {
    return of(word / Integers.gcd(word % other.word, other.word) * other.word);
  }

  /** The least factor that makes this a multiple of the other. */
  public Denominator missingFrom(Denominator other) {
    if (isWord() && other.isWord()) {
      int remainder = word == other.word ? 0 : word % other.word;
      return remainder == 0 ? ONE : of(other.word / Integers.gcd(remainder, other.word));
    }
    return value().equals(other.large)
        ? ONE
        : other.dividedBy(of(Integers.gcd(value(), other.value())));
  }

  public IntegerVector scale(IntegerVector integers) {
    return isWord() ? integers.scale(word) : integers.scale(value());
  }

  /**
   * The fractions of these numerators in lowest terms. With a base this takes linear time, unless
   * much cancels.
   */
  public List<BigRational> inLowestTerms(IntegerVector numerators) {
    Fractions fractions = new Fractions(numerators, value());
    return base == null ? fractions.inLowestTerms() : fractions.inLowestTerms(base);
  }
}
