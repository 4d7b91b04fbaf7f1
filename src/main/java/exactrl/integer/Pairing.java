package exactrl.integer;

import java.math.BigInteger;

/** The operations on two numerators that leave their common denominator as it is. */
public enum Pairing {
  PLUS,
  MINUS,
  MIN;

  long apply(long a, long b) {
    return this == PLUS ? a + b : this == MINUS ? a - b : Math.min(a, b);
  }

  BigInteger apply(BigInteger a, BigInteger b) {
    return this == PLUS ? a.add(b) : this == MINUS ? a.subtract(b) : a.min(b);
  }
}
