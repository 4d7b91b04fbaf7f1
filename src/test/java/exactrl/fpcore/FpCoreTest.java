package exactrl.fpcore;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.field.Rationals;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FpCoreTest {
  private static final Arguments<BigRational> THREE =
      Arguments.of(EXACT, Map.of("x", new Value.Scalar<>(Rationals.of(3))));

  private static FpCore core(String rest) {
    return FpCore.parse("f.fpcore", "; a comment (\n(FPCore (x) " + rest + ")").get(0);
  }

  private static Definition definition(String rest) {
    return ((FpCore.Supported) core(rest)).definition();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (- (/ x 2) (- .5))                                 | 2
          (+ 0x1.8p-2 (digits 3 -1 10))                      | 27/40
          (* -0x.4 1/3)                                      | -1/12
          (fmin (fabs -7) (fmax x (sqrt 16)))                | 4
          (+ (exp 0) (log 1))                                | 1
          (let ([x 1] [y x]) (+ x y))                        | 4
          (let* ([x 1] [y x]) (+ x y))                       | 2
          (while (< i x) ([i 0 (+ i 1)] [s 0 (+ s i)]) s)    | 3
          (while* (< i x) ([i 0 (+ i 1)] [s 0 (+ s i)]) s)   | 6
          (if (and (< 1 2 x) (>= x 3 3) (> 4 x)) 1 0)        | 1
          (if (or (!= 1 2 1) (<= 1 x 2) (== x 3 4) FALSE) 1 0) | 0
          (let ([small (not TRUE)]) (if small 0 (cast (! :precision binary64 x)))) | 3
          """)
  void aCoreHasItsExactValue(String body, String expected) {
    assertThat(
        definition(body).apply(EXACT, THREE), is(new Value.Scalar<>(Rationals.parse(expected))));
  }

  @Test
  void aTextWithoutACoreIsRefused() {
    assertThrows(InvalidInputException.class, () -> FpCore.parse("f.fpcore", "kind: bandit"));
  }

  @Test
  void divisionIsIeees() {
    assertThat(
        definition("(/ x 0)").apply(DOUBLE, THREE),
        is(new Value.Scalar<>(Double.POSITIVE_INFINITY)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"(fmin (sqrt -1) x)", "(fmin x (/ 0 0))", "(fmax (log -1) x)", "(fmax x (/ 0 0))"})
  void fminAndFmaxSkipNaNAsInC(String body) {
    assertThat(definition(body).apply(DOUBLE, THREE), is(new Value.Scalar<>(3.0)));
  }

  @Test
  void thePreconditionIsTheDomain() {
    assertThat(definition(":pre (and (< 0 x) (< x 4)) x").domain().contains(THREE), is(true));
    assertThat(definition(":pre (and (< 0 x) (< x 3)) x").domain().contains(THREE), is(false));
  }

  @Test
  void aCoreIsNamedByItsPropertyOrItsPlace() {
    assertThat(core(":name \"a \\\"b\\\"; c\" x").name(), is("a \"b\"; c"));
    assertThat(core("x").name(), is("f.fpcore:2"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (if TRUE x (sin x))            | sin
          (* PI x)                       | PI
          :precision binary32 x          | binary32
          (! :round toZero (+ x 1))      | toZero
          :pre (< (pow x 2) 1) x         | pow
          """)
  void anUnsupportedConstructIsNamed(String rest, String construct) {
    assertThat(((FpCore.Unsupported) core(rest)).reason(), containsString(construct));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (+ x y)                | unknown name
          (+ x)                  | has 1 operands, expected 2
          (+ x (< x 1))          | expected a number
          (let ([y]) y)          | expected [name value]
          (+ x 1                 | never closed
          (+ x 1]                | closes no
          :name "f x             | string is never closed
          x x                    | expected a :property
          :pre TRUE :pre FALSE x | given twice
          0x1p99999999999        | the limit is
          """)
  void aMistakeIsRefusedWithItsLine(String rest, String reason) {
    InvalidInputException error = ((FpCore.Invalid) core(rest)).error();
    assertThat(error.place(), is("f.fpcore:2"));
    assertThat(error.reason(), containsString(reason));
  }
}
