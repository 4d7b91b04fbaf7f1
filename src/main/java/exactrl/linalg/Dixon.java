package exactrl.linalg;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerMatrix;
import exactrl.integer.IntegerVector;
import exactrl.integer.Integers;
import exactrl.integer.Radix;
import exactrl.linalg.LinearSystems.Solutions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Dixon's method, for any shape and rank: factor once modulo a prime, lift a solution to a high
 * power of it, and recover the fractions. Every answer is substituted into the system, so nothing
 * rests on the prime or on the bounds.
 */
final class Dixon {
  /** An integer is mistaken for a short one, and the prime given up, once in 2 to this power. */
  private static final int MARGIN_BITS = 32;

  /** Says that this prime settles nothing. */
  static final class UnluckyPrime extends Exception {
    private static final long serialVersionUID = 1;
  }

  private final IntegerSystem system;
  private final WordPrime prime;
  private final Lifting lifting;

  /** Every minor of the pivot rows is below 2 to this power. */
  private final int minorBits;

  /** Each attempt uses another prime. */
  Dixon(IntegerSystem system, int attempt) {
    this.system = system;
    lifting = new Lifting(system, attempt);
    prime = lifting.prime();
    // Hadamard's bound.
    double bits = 1;
    for (int row : lifting.factors().pivotRows()) {
      bits += Integers.normBits(system.rows().get(row));
    }
    minorBits = (int) Math.ceil(bits);
  }

  Optional<Solutions> solutions() throws UnluckyPrime {
    BitSet free = new BitSet();
    free.set(0, system.columns());
    Arrays.stream(lifting.factors().pivotColumns()).forEach(free::clear);
    List<Vector<BigRational>> directions = new ArrayList<>();
    for (int column : free.stream().toArray()) {
      directions.add(direction(column));
    }
    // A direction for each free column proves the rank: the other rows follow from the pivot rows.
    return solve(system.rightSide())
        .map(y -> y.scale(BigRational.valueOf(BigInteger.ONE, system.scale())))
        .map(point -> new Solutions(point, directions));
  }

  private Vector<BigRational> direction(int column) throws UnluckyPrime {
    List<IntegerVector> rows = system.rows();
    RationalVector others =
        solve(IntegerVector.of(rows.size(), i -> rows.get(i).get(column).negate()))
            .orElseThrow(UnluckyPrime::new);
    BigInteger one = others.denominator();
    return RationalVector.of(
        IntegerVector.of(others.size(), j -> j == column ? one : others.numerators().get(j)), one);
  }

  /** The solution of the pivot rows whose free unknowns are 0; empty if it fails another row. */
  private Optional<RationalVector> solve(IntegerVector rightSide) throws UnluckyPrime {
    RationalVector x = lift(rightSide);
    IntegerVector found =
        new IntegerMatrix(system.rows(), system.columns()).timesColumn(x.numerators());
    IntegerVector wanted = rightSide.scale(x.denominator());
    if (Arrays.stream(lifting.factors().pivotRows())
        .anyMatch(i -> !found.get(i).equals(wanted.get(i)))) {
      throw new UnluckyPrime();
    }
    boolean solved =
        IntStream.range(0, found.size()).allMatch(i -> found.get(i).equals(wanted.get(i)));
    return solved ? Optional.of(x) : Optional.empty();
  }

  /**
   * A weighted sum of the unknowns has nearly their common denominator. Only it, and an unknown
   * that the denominator so far does not clear, are reconstructed from all their digits; the others
   * need half of them, times that denominator.
   */
  private RationalVector lift(IntegerVector rightSide) {
    if (rightSide.bits() == 0) {
      return RationalVector.of(
          IntegerVector.of(system.columns(), j -> BigInteger.ZERO), BigInteger.ONE);
    }
    // Cramer's rule, with the determinant expanded along the right side; then room for the sum.
    int numeratorBits =
        minorBits
            + rightSide.bits()
            + BigInteger.valueOf(
                    (long) rightSide.size() * system.columns() * PrimeDigits.MOST_WEIGHT)
                .bitLength();
    int fewDigits = prime.digits(numeratorBits + (long) MARGIN_BITS);
    int allDigits = Math.max(fewDigits, prime.digits(numeratorBits + (long) minorBits));
    Radix radix = prime.radix();
    long[][] digits = lifting.digits(rightSide, allDigits);
    BigInteger modulus = radix.power(allDigits);
    BigInteger sum = radix.join(PrimeDigits.weightedSum(digits, prime), 0, allDigits);
    BigInteger denominator = Integers.denominatorOf(sum, modulus, numeratorBits);
    long[][] cleared = PrimeDigits.times(digits, fewDigits, denominator, prime);
    BigInteger[] numerators = new BigInteger[system.columns()];
    for (int j = 0; j < system.columns(); j++) {
      Work.checkTime();
      numerators[j] = radix.join(cleared, j, fewDigits);
      if (numerators[j].bitLength() > numeratorBits) {
        BigInteger residue = radix.join(digits, j, allDigits).multiply(denominator);
        BigInteger missing = Integers.denominatorOf(residue, modulus, numeratorBits);
        denominator = denominator.multiply(missing);
        for (int i = 0; i < j; i++) {
          numerators[i] = numerators[i].multiply(missing);
        }
        cleared = PrimeDigits.times(cleared, fewDigits, missing, prime);
        numerators[j] = radix.join(cleared, j, fewDigits);
      }
    }
    return RationalVector.of(IntegerVector.of(system.columns(), j -> numerators[j]), denominator);
  }
}
