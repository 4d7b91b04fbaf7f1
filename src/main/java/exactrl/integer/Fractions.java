package exactrl.integer;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;

/** Integers over one positive denominator. */
public record Fractions(IntegerVector numerators, BigInteger denominator) {
  /** Below these sizes, one gcd for each entry is as quick. */
  private static final int FEWEST_ENTRIES = 4;

  private static final int FEWEST_BITS = 128;

  /** One fraction in lowest terms. */
  public static BigRational reduce(BigInteger numerator, BigInteger denominator) {
    return cancel(numerator, denominator, denominator);
  }

  /** The same rows, each over the least common multiple of their denominators. */
  public static List<Fractions> overOneDenominator(List<Fractions> rows) {
    BigInteger common =
        rows.stream().map(Fractions::denominator).reduce(BigInteger.ONE, Integers::lcm);
    return rows.stream()
        .map(row -> new Fractions(row.numerators.scale(common.divide(row.denominator)), common))
        .toList();
  }

  /** The same fractions over their least common denominator. */
  public Fractions reduced() {
    BigInteger gcd = numerators.gcdWith(denominator);
    return Integers.isOne(gcd)
        ? this
        : new Fractions(numerators.dividedBy(gcd), Integers.divide(denominator, gcd));
  }

  /**
   * Each fraction in lowest terms, for the price of one long gcd. Whatever a numerator shares with
   * the denominator, the product of all the numerators shares too, and that is most often little.
   */
  public List<BigRational> inLowestTerms() {
    boolean small = numerators.size() < FEWEST_ENTRIES || denominator.bitLength() < FEWEST_BITS;
    BigInteger shared = small ? denominator : sharedPart();
    return cancelEach(entry -> shared);
  }

  /** The same, where the denominator divides some power of a short base. */
  List<BigRational> inLowestTerms(BigInteger base) {
    return cancelEach(entry -> Integers.gcd(denominator, partDividingPowerOf(base, entry)));
  }

  /** {@code shared} gives a divisor of the denominator with all that an entry shares with it. */
  private List<BigRational> cancelEach(UnaryOperator<BigInteger> shared) {
    BigRational[] entries = new BigRational[numerators.size()];
    for (int i = 0; i < entries.length; i++) {
      BigInteger entry = numerators.get(i);
      entries[i] =
          entry.signum() == 0 ? BigRational.ZERO : cancel(entry, denominator, shared.apply(entry));
    }
    return List.of(entries);
  }

  /** Each round doubles the exponent of every prime, until the number has no more of it. */
  private static BigInteger partDividingPowerOf(BigInteger base, BigInteger number) {
    BigInteger part = BigInteger.ONE;
    BigInteger larger = Integers.gcd(number, base);
    while (!larger.equals(part)) {
      part = larger;
      larger = Integers.gcd(number, part.multiply(part));
    }
    return part;
  }

  private BigInteger sharedPart() {
    Modulus modulus = new Modulus(denominator);
    BigInteger product = BigInteger.ONE;
    for (int i = 0; i < numerators.size(); i++) {
      if (numerators.signum(i) != 0) {
        product = modulus.reduce(product.multiply(numerators.get(i)));
      }
    }
    return Integers.gcd(product, denominator);
  }

  private static BigRational cancel(
      BigInteger numerator, BigInteger denominator, BigInteger shared) {
    BigInteger gcd = Integers.gcd(numerator, shared);
    return BigRational.valueOf(divideExactly(numerator, gcd), divideExactly(denominator, gcd));
  }

  /** A common factor is most often 1, and next most often 2. */
  private static BigInteger divideExactly(BigInteger multiple, BigInteger divisor) {
    return divisor.bitCount() == 1
        ? multiple.shiftRight(divisor.getLowestSetBit())
        : multiple.divide(divisor);
  }

  /**
   * The last continued-fraction convergent of a/b &lt; 1 whose denominator has so many bits at
   * most.
   */
  public static BigRational convergent(BigInteger a, BigInteger b, int bits) {
    BigInteger[] before = {BigInteger.ONE, BigInteger.ZERO};
    BigInteger[] last = {BigInteger.ZERO, BigInteger.ONE};
    while (a.signum() > 0) {
      BigInteger[] division = b.divideAndRemainder(a);
      BigInteger[] next = {
        division[0].multiply(last[0]).add(before[0]), division[0].multiply(last[1]).add(before[1])
      };
      if (next[1].bitLength() > bits) {
        break;
      }
      before = last;
      last = next;
      b = a;
      a = division[1];
    }
    return reduce(last[0], last[1]);
  }
}
