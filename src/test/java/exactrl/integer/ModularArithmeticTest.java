package exactrl.integer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The integer kernels behind the linear solver, against {@link BigInteger}'s own methods. */
class ModularArithmeticTest {
  @Property(seed = "3", tries = 3000)
  void reconstructsADenominatorFromTheLeastModulusThatAllowsIt(@ForAll long seed) {
    Random random = new Random(seed);
    int mostBits = random.nextBoolean() ? 1200 : 100;
    BigInteger numerator = signed(random, mostBits);
    BigInteger denominator = signed(random, mostBits).abs().add(BigInteger.ONE);
    int bits = numerator.abs().bitLength();
    BigInteger modulus = denominator.shiftLeft(bits + 1).add(BigInteger.ONE);
    BigInteger residue = numerator.multiply(denominator.modInverse(modulus));
    assertEquals(
        denominator.divide(denominator.gcd(numerator)),
        Integers.denominatorOf(residue, modulus, bits));
  }

  @Property(seed = "8", tries = 3000)
  void findsACommonFactorOfShortNumbers(@ForAll long seed) {
    Random random = new Random(seed);
    BigInteger factor = signed(random, 100);
    BigInteger a = signed(random, 100).multiply(factor);
    BigInteger b = signed(random, 100).multiply(factor);
    assertEquals(a.gcd(b), Integers.gcd(a, b));
  }

  @Property(seed = "4", tries = 500)
  void reducesToTheRemainderOfLeastMagnitude(@ForAll long seed) {
    Random random = new Random(seed);
    BigInteger modulus = signed(random, 300).abs().add(BigInteger.ONE);
    BigInteger number = signed(random, 600);
    BigInteger remainder = new Modulus(modulus).reduce(number);
    assertEquals(number.mod(modulus), remainder.mod(modulus));
    assertTrue(remainder.abs().shiftLeft(1).compareTo(modulus) <= 0);
  }

  @Property(seed = "5", tries = 200)
  void digitsSumToTheirNumber(@ForAll long seed) {
    Random random = new Random(seed);
    int base = random.nextInt(1 << 20, Integer.MAX_VALUE);
    BigInteger number = signed(random, 5000);
    int count = number.bitLength() / 20 + 1;
    long[][] digits = new Radix(base).split(IntegerVector.of(1, i -> number), count);
    BigInteger sum = BigInteger.ZERO;
    for (int i = count - 1; i >= 0; i--) {
      sum = sum.multiply(BigInteger.valueOf(base)).add(BigInteger.valueOf(digits[i][0]));
    }
    assertEquals(number, sum);
    assertEquals(number, new Radix(base).join(digits, 0, count));
  }

  @Property(seed = "6", tries = 300)
  void dotsAreSumsOfProducts(@ForAll long seed) {
    Random random = new Random(seed);
    int size = random.nextInt(40);
    int rowBits = random.nextInt(1, 180);
    IntegerVector row = IntegerVector.of(size, i -> signed(random, rowBits));
    IntegerVector column = IntegerVector.of(size, i -> signed(random, 300));
    BigInteger sum = BigInteger.ZERO;
    for (int i = 0; i < size; i++) {
      sum = sum.add(row.get(i).multiply(column.get(i)));
    }
    assertEquals(
        sum, new IntegerMatrix(Collections.nCopies(12, row), size).timesColumn(column).get(0));
  }

  @Property(seed = "7", tries = 300)
  void fractionsOverOneDenominatorAreEachReduced(@ForAll long seed) {
    Random random = new Random(seed);
    BigInteger factor = signed(random, 80).abs().add(BigInteger.ONE);
    BigInteger common = signed(random, 600).abs().add(BigInteger.ONE).multiply(factor);
    IntegerVector values =
        IntegerVector.of(5, i -> signed(random, 200).multiply(i == 2 ? factor : BigInteger.ONE));
    List<BigRational> fractions = new Fractions(values, common).inLowestTerms();
    for (int i = 0; i < values.size(); i++) {
      BigInteger gcd = values.get(i).gcd(common);
      assertEquals(
          BigRational.valueOf(values.get(i).divide(gcd), common.divide(gcd)), fractions.get(i));
    }
  }

  private static BigInteger signed(Random random, int mostBits) {
    BigInteger magnitude = new BigInteger(random.nextInt(mostBits + 1), random);
    return random.nextBoolean() ? magnitude : magnitude.negate();
  }
}
