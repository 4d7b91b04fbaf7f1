package exactrl.linalg;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Arithmetic modulo a 62-bit prime, on residues held as x·2⁶⁴ so that a product needs no division.
 */
final class Montgomery {
  /** Every modulus is above 2 to this power. */
  static final int BITS = 61;

  private static final List<Montgomery> KNOWN = new ArrayList<>();

  private final BigInteger modulus;
  private final long prime;
  private final long primeInverse;
  private final long radixSquared;

  private Montgomery(BigInteger modulus) {
    BigInteger radix = BigInteger.ONE.shiftLeft(Long.SIZE);
    this.modulus = modulus;
    prime = modulus.longValueExact();
    primeInverse = modulus.modInverse(radix).longValue();
    radixSquared = radix.pow(2).mod(modulus).longValue();
  }

  /** The primes below 2⁶², counted downward from 0. */
  static synchronized Montgomery prime(int number) {
    while (KNOWN.size() <= number) {
      long candidate = KNOWN.isEmpty() ? (2L << BITS) + 1 : KNOWN.get(KNOWN.size() - 1).prime;
      do {
        candidate -= 2;
      } while (!isPrime(candidate));
      KNOWN.add(new Montgomery(BigInteger.valueOf(candidate)));
    }
    return KNOWN.get(number);
  }

  private static boolean isPrime(long odd) {
    for (int divisor = 3; divisor < 200; divisor += 2) {
      if (odd % divisor == 0) {
        return false;
      }
    }
    // A composite that slipped through could make an inverse fail, but no result wrong.
    return BigInteger.valueOf(odd).isProbablePrime(20);
  }

  BigInteger modulus() {
    return modulus;
  }

  long encode(BigInteger value) {
    long plain =
        value.bitLength() <= BITS ? lift(value.longValue()) : value.mod(modulus).longValue();
    return multiply(plain, radixSquared);
  }

  long decode(long residue) {
    return multiply(residue, 1);
  }

  long multiply(long a, long b) {
    return lift(Math.multiplyHigh(a, b) - Math.multiplyHigh(a * b * primeInverse, prime));
  }

  long invert(long residue) {
    long remainder = prime;
    long next = decode(residue);
    long factor = 0;
    long nextFactor = 1;
    while (next != 0) {
      long quotient = remainder / next;
      long smaller = remainder - quotient * next;
      long smallerFactor = factor - quotient * nextFactor;
      remainder = next;
      factor = nextFactor;
      next = smaller;
      nextFactor = smallerFactor;
    }
    if (remainder != 1) {
      throw new ArithmeticException("no inverse modulo " + prime);
    }
    return multiply(lift(factor), radixSquared);
  }

  /** Takes factor·source from target, in place. */
  void subtractMultiple(long[] target, long factor, long[] source) {
    long p = prime;
    long cofactor = factor * primeInverse;
    for (int i = 0; i < target.length; i++) {
      long product =
          Math.multiplyHigh(factor, source[i]) - Math.multiplyHigh(cofactor * source[i], p);
      long difference = target[i] - product - ((product >> 63) & p);
      target[i] = difference + ((difference >> 63) & p);
    }
  }

  private long lift(long value) {
    return value + ((value >> 63) & prime);
  }
}
