package exactrl.numeral;

import static exactrl.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberParserTest {
  @ParameterizedTest
  @CsvSource({
    "' +7 ', 7",
    "-6/8, -3/4",
    "−0.25, -1/4",
    ".5, 1/2",
    "5., 5",
    "12E+2, 1200",
    "2.5e-1, 1/4",
    "0X1f, 31",
    "-0x1.8P-1, -3/4",
    "0x10, 16",
    // The shortest run of nines that overflows a long.
    "9999999999999999999, 9999999999999999999"
  })
  void readsEachNotation(String text, String fraction) {
    assertEquals(fraction, Rationals.format(Rationals.parse(text)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "-", "+-1", ".", "1/", "1/2/3", "1/-2", "1.5/2", "0x1/2", "1e", "1p2", "1 2"})
  void refusesWhatIsNoNumber(String text) {
    assertRefused(
        "'"
            + text
            + "' is not a number; write an integer, a decimal, a fraction like -2/7 or a hex float",
        () -> Rationals.parse(text));
  }

  @Test
  void refusesDigitsOfOtherScripts() {
    assertRefused(
        "'1٢' is not a number; write an integer, a decimal, a fraction like -2/7 or a hex float",
        () -> Rationals.parse("1٢"));
  }

  @Test
  void longNumbersAreReadInUnequalHalves() {
    String digits = "1234567".repeat(143);
    assertEquals(BigRational.valueOf(new BigInteger(digits)), Rationals.parse(digits));
    assertEquals(BigRational.valueOf(new BigInteger(digits, 16)), Rationals.parse("0x" + digits));
  }

  @Test
  void limits() {
    assertEquals(BigInteger.TEN.pow(10_000), Rationals.parse("1e10000").getNumeratorBigInteger());
    assertRefused(
        "the exponent of '1e-10001' is past the limit of 10000", () -> Rationals.parse("1e-10001"));
    assertRefused(
        "the length of a number is 700,001; the limit is 700,000",
        () -> Rationals.parse("0".repeat(700_001)));
    assertRefused("'1/0' has a denominator of 0", () -> Rationals.parse("1/0"));
  }
}
