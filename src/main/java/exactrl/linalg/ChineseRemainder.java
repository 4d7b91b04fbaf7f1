package exactrl.linalg;

import exactrl.integer.Limbs;
import java.math.BigInteger;
import java.util.List;
import java.util.function.ToLongFunction;

/** Recovers an integer from its residues modulo primes whose product is M. */
sealed interface ChineseRemainder {
  /** Primes in one {@link Block}: few enough for a long to hold its sums. */
  int BLOCK = 256;

  static ChineseRemainder of(List<TableauImage> images) {
    if (images.size() <= BLOCK) {
      return new Block(images);
    }
    ChineseRemainder low = of(images.subList(0, images.size() / 2));
    ChineseRemainder high = of(images.subList(images.size() / 2, images.size()));
    return new Halves(low, high, low.modulus().modInverse(high.modulus()));
  }

  BigInteger modulus();

  /** An integer with these residues; the one of magnitude below M/4, if there is one. */
  BigInteger recover(ToLongFunction<TableauImage> residue);

  /** Garner's step. */
  record Halves(ChineseRemainder low, ChineseRemainder high, BigInteger inverse, BigInteger modulus)
      implements ChineseRemainder {
    Halves(ChineseRemainder low, ChineseRemainder high, BigInteger inverse) {
      this(low, high, inverse, low.modulus().multiply(high.modulus()));
    }

    @Override
    public BigInteger recover(ToLongFunction<TableauImage> residue) {
      BigInteger first = low.recover(residue);
      BigInteger steps =
          high.recover(residue).subtract(first).multiply(inverse).mod(high.modulus());
      BigInteger value = first.add(steps.multiply(low.modulus()));
      return value.shiftLeft(1).compareTo(modulus) > 0 ? value.subtract(modulus) : value;
    }
  }

  /** Σ yᵢ·M/pᵢ less a multiple of M, summed in limbs with one pass of carries. */
  final class Block implements ChineseRemainder {
    private static final int LIMB_BITS = 24;

    private final List<TableauImage> images;
    private final BigInteger modulus;
    private final long[] modulusLimbs;
    private final long[][] cofactors;
    private final long[] weights;

    private Block(List<TableauImage> images) {
      this.images = List.copyOf(images);
      List<BigInteger> primes =
          images.stream().map(image -> BigInteger.valueOf(image.prime().value())).toList();
      modulus = primes.stream().reduce(BigInteger.ONE, BigInteger::multiply);
      modulusLimbs = limbs(modulus);
      cofactors = new long[primes.size()][];
      weights = new long[primes.size()];
      for (int i = 0; i < weights.length; i++) {
        BigInteger cofactor = modulus.divide(primes.get(i));
        cofactors[i] = limbs(cofactor);
        weights[i] = images.get(i).prime().invert(cofactor.mod(primes.get(i)).intValue());
      }
    }

    @Override
    public BigInteger modulus() {
      return modulus;
    }

    @Override
    public BigInteger recover(ToLongFunction<TableauImage> residue) {
      long[] sum = new long[modulusLimbs.length];
      double wraps = 0;
      for (int i = 0; i < weights.length; i++) {
        TableauImage image = images.get(i);
        long term = image.prime().reduce(residue.applyAsLong(image) * weights[i]);
        Limbs.addMultiple(sum, term, cofactors[i]);
        wraps += (double) term / image.prime().value();
      }
      // Below M/4, Σ yᵢ/pᵢ is within a quarter of an integer: its rounding errors cannot matter.
      Limbs.addMultiple(sum, -Math.round(wraps), modulusLimbs);
      return Limbs.join(sum, LIMB_BITS, sum.length);
    }

    private long[] limbs(BigInteger value) {
      return Limbs.split(value, LIMB_BITS, modulus.bitLength() / LIMB_BITS + 1);
    }
  }
}
