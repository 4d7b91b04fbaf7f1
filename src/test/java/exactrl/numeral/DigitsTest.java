package exactrl.numeral;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import exactrl.io.document.JsonObject;
import exactrl.io.json.Json;
import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DigitsTest {
  @Property(seed = "1", tries = 300)
  void aWrittenNumberKeepsThePromiseForBothEndsOfItsRadius(
      @ForAll long numerator,
      @ForAll @IntRange(min = 1) int denominator,
      @ForAll @IntRange(min = 1, max = 60) int count) {
    Digits digits = new Digits(count);
    BigRational centre = Rationals.of(numerator, denominator);
    BigRational radius = scale(centre).divide(BigInteger.ONE.shiftLeft(digits.bits()));
    BigRational written = Rationals.parse(digits.write(new Approximation(centre, radius)));
    for (BigRational truth : List.of(centre.subtract(radius), centre.add(radius))) {
      BigRational error = written.subtract(truth).abs().multiply(BigInteger.TEN.pow(count));
      assertThat(error, lessThanOrEqualTo(scale(truth)));
    }
  }

  @Test
  void aNumberThatIsKnownTooRoughlyIsNotWritten() {
    assertThrows(IllegalArgumentException.class, () -> new Digits(6).write(near("1/3", "1e-6")));
  }

  @Test
  void jsonHasNumbersInPlaceOfFractionsWhereItHasDigits() {
    JsonObject json =
        new JsonObject().put("x", List.of(Rationals.of(-2, 3), Rationals.of(20), BigRational.ZERO));
    assertThat(Json.line(json), is("{\"x\":[\"-2/3\",\"20\",\"0\"]}"));
    assertThat(
        Json.line(json.put("y", near("1e-30", "1e-20")).put("digits", new Digits(3))),
        is("{\"x\":[-0.66667,20.0,0.0],\"y\":0.0,\"digits\":3}"));
  }

  @Test
  void textMarksAnApproximationAndStopsAtItsRadius() {
    assertThat(Numerals.compact(near("1/2", "1e-20")), is("~0.5"));
    assertThat(Numerals.compact(near("1/3", "0")), is("1/3"));
    assertThat(Numerals.brief(near("1/3", "1e-4")), is("~0.333"));
  }

  private static Approximation near(String centre, String radius) {
    return new Approximation(Rationals.parse(centre), Rationals.parse(radius));
  }

  private static BigRational scale(BigRational value) {
    return BigRational.max(BigRational.ONE, value.abs());
  }
}
