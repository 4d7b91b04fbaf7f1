package exactrl.field;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigDecimalMath;
import ch.obermuhlner.math.big.BigRational;
import exactrl.OutOfTimeException;
import exactrl.Work;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Interval;
import exactrl.integer.Integers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The oracle is big-math, at far more digits than the enclosures have. */
class RealFieldTest {
  private static final MathContext DIGITS = new MathContext(250);

  private final RealField f = new RealField();
  private final Random random = new Random(1);

  private ExactReal of(String number) {
    return f.of(Rationals.parse(number));
  }

  private static void assertHolds(BigRational lo, BigRational hi, BigDecimal truth) {
    BigDecimal slack = truth.abs().movePointLeft(200).add(BigDecimal.ONE.movePointLeft(700));
    assertTrue(lo.toBigDecimal(DIGITS).compareTo(truth.add(slack)) <= 0, "above " + truth);
    assertTrue(hi.toBigDecimal(DIGITS).compareTo(truth.subtract(slack)) >= 0, "below " + truth);
  }

  @Test
  void integerRootsAreTheLibrarys() {
    for (int bits = 1; bits < 600; bits++) {
      BigInteger root = new BigInteger(bits, random).add(BigInteger.ONE);
      BigInteger any = new BigInteger(bits, random);
      for (BigInteger n : List.of(any, root.pow(2), root.pow(2).subtract(BigInteger.ONE))) {
        assertEquals(n.sqrt(), Integers.sqrt(n));
      }
    }
  }

  @Test
  void aLongRefinementStopsAtTheDeadline() {
    ExactReal sum = f.zero();
    for (int i = 2; i < 200; i++) {
      sum = f.add(sum, f.ln(of(i + ".5")));
    }
    ExactReal number = sum;
    assertThrows(
        OutOfTimeException.class,
        () -> Work.within(Duration.ofSeconds(-1)).run(() -> number.bounds(8_000)));
  }

  @Test
  void aPowerWithHalfAnExponentIsARoot() {
    ExactReal x = of("7/3");
    ExactReal power = f.exp(f.multiply(of("-3/2"), f.ln(x)));
    assertTrue(f.equal(power, f.divide(f.one(), f.multiply(x, f.sqrt(x)))));
    assertTrue(f.equal(f.exp(f.divide(f.ln(of("9/4")), of("2"))), of("3/2")));
  }

  @Test
  void intervalsHoldRootsAndExponentials() {
    for (int i = 0; i < 150; i++) {
      BigRational x =
          Rationals.of(
              random.nextInt(1 << 20) - (1 << 19), 1L + random.nextInt(1 << (i % 20)) + 800);
      BigDecimal power = BigDecimalMath.exp(x.toBigDecimal(DIGITS), DIGITS);
      BigDecimal root = BigDecimalMath.sqrt(x.abs().toBigDecimal(DIGITS), DIGITS);
      int bits = 8 + random.nextInt(500);
      DyadicInterval exp = DyadicInterval.of(x, bits).exp();
      DyadicInterval sqrt = DyadicInterval.of(x.abs(), bits).sqrt();
      assertHolds(exp.lower(), exp.upper(), power);
      assertHolds(sqrt.lower(), sqrt.upper(), root);
      assertTrue(sqrt.isNarrowerThan(bits - 10));
      Interval quick = Interval.of(x).exp();
      assertHolds(Doubles.exactly(quick.lo()), Doubles.exactly(quick.hi()), power);
      quick = Interval.of(x.abs()).sqrt();
      assertHolds(Doubles.exactly(quick.lo()), Doubles.exactly(quick.hi()), root);
    }
  }

  private record Both(ExactReal real, BigDecimal decimal) {}

  private Both formula(int depth) {
    if (depth == 0) {
      BigRational leaf = Rationals.of(random.nextInt(9) - 2, 1L + random.nextInt(2));
      return new Both(f.of(leaf), leaf.toBigDecimal(DIGITS));
    }
    Both a = formula(depth - 1);
    Both b = formula(random.nextInt(depth));
    boolean positive = a.decimal.doubleValue() > 1e-9;
    int choice = random.nextInt(8);
    if (choice == 0 && positive) {
      return new Both(f.sqrt(a.real), BigDecimalMath.sqrt(a.decimal, DIGITS));
    } else if (choice <= 2 && positive) {
      return new Both(f.ln(a.real), BigDecimalMath.log(a.decimal, DIGITS));
    } else if (choice <= 3 && Math.abs(a.decimal.doubleValue()) < 20) {
      return new Both(f.exp(a.real), BigDecimalMath.exp(a.decimal, DIGITS));
    } else if (choice == 4 && positive) {
      return new Both(f.divide(b.real, a.real), b.decimal.divide(a.decimal, DIGITS));
    } else if (choice == 5) {
      return new Both(f.multiply(a.real, b.real), a.decimal.multiply(b.decimal, DIGITS));
    }
    return choice == 6
        ? new Both(f.add(a.real, b.real), a.decimal.add(b.decimal, DIGITS))
        : new Both(f.subtract(a.real, b.real), a.decimal.subtract(b.decimal, DIGITS));
  }

  @Test
  void formulasAreEnclosedTightlyAndOnlyZerosAreShownZero() {
    for (int i = 0; i < 200; i++) {
      Both x = formula(1 + i % 4);
      Real.Bounds<BigRational> bounds = x.real.bounds();
      BigDecimal lo = bounds.lo().toBigDecimal(DIGITS);
      BigDecimal hi = bounds.hi().toBigDecimal(DIGITS);
      assertTrue(lo.subtract(x.decimal).doubleValue() < 1e-150);
      assertTrue(x.decimal.subtract(hi).doubleValue() < 1e-150);
      assertTrue(hi.subtract(lo).doubleValue() < 1e-20 * Math.max(1, Math.abs(lo.doubleValue())));
      // So near that the rules for ties are tried first.
      ExactReal above = of(x.decimal.add(new BigDecimal("1e-90")).toString());
      assertTrue(f.less(x.real, above));
      ExactReal positive = f.add(f.multiply(x.real, x.real), of("1/3"));
      ExactReal other = f.exp(f.sqrt(of(String.valueOf(i))));
      ExactReal apart = f.subtract(f.ln(positive), f.ln(other));
      assertTrue(f.less(f.ln(f.divide(positive, other)), f.add(apart, of("1e-90"))));
    }
  }

  @Test
  void rationalsAnswerWhereTheyCan() {
    assertEquals(Rationals.of(3, 2), EXACT.sqrt(Rationals.of(9, 4)));
    assertEquals(EXACT.one(), EXACT.exp(EXACT.zero()));
    assertEquals(EXACT.zero(), EXACT.ln(EXACT.one()));
    assertThrows(IrrationalException.class, () -> EXACT.sqrt(EXACT.of(2)));
    assertThrows(ArithmeticException.class, () -> EXACT.sqrt(EXACT.of(-1)));
    assertThrows(ArithmeticException.class, () -> EXACT.ln(EXACT.zero()));
    assertThrows(ArithmeticException.class, () -> f.ln(f.subtract(f.sqrt(of("2")), of("1.5"))));
  }

  private ExactReal logSumExp(String a, String b) {
    return f.ln(f.add(f.exp(of(a)), f.exp(of(b))));
  }

  @Test
  void commonTiesAreDecided() {
    ExactReal two = f.sqrt(of("2"));
    assertEquals(Rationals.of(4), f.multiply(two, f.sqrt(of("8"))).rational());
    assertTrue(f.equal(f.sqrt(f.add(of("3"), f.sqrt(of("8")))), f.add(f.one(), two)));
    assertTrue(f.equal(f.ln(of("10/3")), f.add(f.ln(of("4")), f.ln(of("5/6")))));
    assertTrue(f.equal(f.exp(of("5")), f.multiply(f.exp(of("2")), f.exp(of("3")))));
    assertTrue(f.equal(f.exp(of("3/2")), f.sqrt(f.exp(of("3")))));
    assertTrue(f.equal(logSumExp("8", "9"), f.add(of("7"), logSumExp("2", "1"))));
    ExactReal total = f.add(f.exp(of("1")), f.exp(of("2")));
    ExactReal share = f.divide(f.exp(of("1")), total);
    assertEquals(EXACT.one(), f.add(share, f.divide(f.exp(of("2")), total)).rational());
    assertTrue(f.equal(share, f.exp(f.subtract(of("1"), logSumExp("1", "2")))));
    assertTrue(f.equal(f.ln(share), f.subtract(of("1"), logSumExp("1", "2"))));
  }

  @Test
  void nearTiesAreNoTies() {
    assertTrue(f.less(of("1e300"), f.sqrt(f.add(of("1e600"), f.one()))));
    assertFalse(f.equal(f.exp(of("1e-400")), f.add(f.one(), of("1e-400"))));
    ExactReal tiny = f.exp(of("-1e9"));
    assertTrue(f.less(f.zero(), tiny));
    ExactReal more = f.add(f.one(), tiny);
    assertThrows(UndecidedException.class, () -> f.equal(more, f.one()));
    assertThrows(IrrationalException.class, () -> f.max(more, f.one()).rational());
    assertThrows(UndecidedException.class, () -> f.exp(of("1e9")));
  }

  @Test
  void longChainsNeedNoStack() {
    ExactReal x = f.one();
    for (int i = 0; i < 10_000; i++) {
      x = f.sqrt(f.add(x, f.one()));
    }
    Real.Bounds<BigRational> bounds = x.bounds();
    assertEquals((1 + Math.sqrt(5)) / 2, Doubles.nearest(bounds.lo()), 1e-15);
  }
}
