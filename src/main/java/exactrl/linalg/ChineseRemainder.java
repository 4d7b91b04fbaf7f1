package exactrl.linalg;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntToLongFunction;

/** Recovers an integer from its residues, as Σ yᵢ·M/pᵢ summed over a tree of products. */
final class ChineseRemainder {
  private final List<Montgomery> primes;

  /** At node n, the product of its primes; its halves are the nodes 2n and 2n + 1. */
  private final BigInteger[] products;

  private final long[] weights;

  ChineseRemainder(List<Montgomery> primes) {
    this.primes = List.copyOf(primes);
    int count = primes.size();
    products = new BigInteger[2 * count];
    for (int node = 2 * count - 1; node >= 1; node--) {
      products[node] =
          node >= count
              ? primes.get(node - count).modulus()
              : products[2 * node].multiply(products[2 * node + 1]);
    }
    BigInteger[] others = new BigInteger[2 * count];
    others[1] = BigInteger.ONE;
    for (int node = 2; node < 2 * count; node++) {
      others[node] = others[node / 2].multiply(products[node ^ 1]).mod(products[node]);
    }
    weights = new long[count];
    for (int i = 0; i < count; i++) {
      Montgomery prime = primes.get(i);
      weights[i] = prime.decode(prime.invert(prime.encode(others[count + i])));
    }
  }

  /** The integer with these encoded residues, if its magnitude is below a quarter of M. */
  BigInteger recover(IntToLongFunction residue) {
    long[] terms = new long[weights.length];
    double wraps = 0;
    for (int i = 0; i < terms.length; i++) {
      Montgomery prime = primes.get(i);
      terms[i] = prime.multiply(residue.applyAsLong(i), weights[i]);
      wraps += terms[i] / prime.modulus().doubleValue();
    }
    // Σ yᵢ/pᵢ is within a quarter of an integer, so its rounding errors cannot matter.
    return sum(terms, 1).subtract(products[1].multiply(BigInteger.valueOf(Math.round(wraps))));
  }

  private BigInteger sum(long[] terms, int node) {
    if (node >= terms.length) {
      return BigInteger.valueOf(terms[node - terms.length]);
    }
    return sum(terms, 2 * node)
        .multiply(products[2 * node + 1])
        .add(sum(terms, 2 * node + 1).multiply(products[2 * node]));
  }
}
