package exactrl.numeral;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VectorParserTest {
  @Property(seed = "1", tries = 500)
  void decimalsAreWhatBigDecimalReads(@ForAll("decimals") List<String> texts) {
    Vector<BigRational> read = parse(new VectorParser(), texts);
    for (int i = 0; i < texts.size(); i++) {
      assertEquals(0, BigRational.valueOf(new BigDecimal(texts.get(i))).compareTo(read.get(i)));
    }
  }

  @Provide
  Arbitrary<List<String>> decimals() {
    Arbitrary<String> digits = Arbitraries.strings().numeric().ofMaxLength(11);
    return Combinators.combine(
            Arbitraries.of("", "-"),
            digits,
            digits,
            Arbitraries.of("", "", "e0", "E+07", "e-5", "e-190", "e199", "e-320"))
        .as((sign, whole, part, exponent) -> sign + whole + "." + part + "0" + exponent)
        .list()
        .ofMaxSize(4);
  }

  @Property(seed = "2", tries = 5000)
  void aRowAcceptsJustWhatASingleNumberDoes(
      @ForAll @Chars({'0', '1', '9', '.', '-', '+', 'e', 'E', '/', 'x', ' '}) @StringLength(max = 6)
          String text) {
    assertEquals(
        attempt(() -> EXACT.vectorOf(text)),
        attempt(() -> parse(new VectorParser(), List.of(text))));
  }

  /** Each is one character away from a decimal that the short path reads. */
  @ParameterizedTest
  @ValueSource(strings = {".1.2", ".", "-", "1x5", "1e", "1e+", "1e.", "1ea", "1e4294967297"})
  void nearMissesAreRefused(String text) {
    assertEquals(Optional.empty(), attempt(() -> parse(new VectorParser(), List.of(text))));
    assertEquals(Optional.empty(), attempt(() -> parse(new VectorParser(), List.of("10", text))));
  }

  /** Over the common denominator the first number just fits a long, or just does not. */
  @ParameterizedTest
  @CsvSource({
    "1, 1e-18",
    "1, 1e-19",
    "99999999999999999, 0.1",
    "99999999999999999, 0.01",
    "99999999999999999e2, 99999999999999999e2"
  })
  void numeratorsAtTheEndOfALong(String first, String second) {
    assertEquals(EXACT.vectorOf(first, second), parse(new VectorParser(), List.of(first, second)));
  }

  @Test
  void aNumberTooLongToScanIsStillRead() {
    String text = "0".repeat(400) + "7";
    assertEquals(EXACT.vectorOf("7"), parse(new VectorParser(), List.of(text)));
  }

  @Test
  void aRowOverOneLongDenominatorIsRefused() {
    // 210,000 entries of 665 bits, less 8 bits for each of 210,005 characters.
    assertPast("137,969,960", () -> parse(new VectorParser(), zerosAfter("1e-200", 209_999)));
  }

  @Test
  void soAreManyRowsOverOne() {
    // The 4,042nd row over 33,216 bits, after 4,048 characters.
    VectorParser parser = new VectorParser();
    assertPast(
        "134,226,688",
        () -> zerosAfter("1e-9999", 5000).stream().map(x -> parse(parser, List.of(x))).toList());
  }

  @Test
  void growthAddsUpOverAnArray() {
    // Sixteen rows grow by 131,399,960 bits each; the next has numerators or a denominator.
    assertPast("2,148,835,960", () -> parse(nearlyFull(), Collections.nCopies(1400, "1e9999")));
    assertPast(
        "2,151,847,933", () -> parse(nearlyFull(), zerosAfter("1/1" + "0".repeat(300), 50_000)));
  }

  @Test
  void aDenominatorPastTheLimitMayGainAWordAndNoMore() {
    String tiny = "0x0." + "0".repeat((1 << 18) - 1) + "1";
    BigInteger word = BigInteger.ONE.shiftLeft(64).add(BigInteger.ONE);
    assertEquals(2, parse(new VectorParser(), List.of(tiny, "1/" + word)).size());
    BigInteger more = word.shiftLeft(1).add(BigInteger.ONE);
    assertPast("1,048,642", () -> parse(new VectorParser(), List.of(tiny, "1/" + more)));
  }

  @Test
  void manyLargeCoprimeDenominatorsAreRefused() {
    BigInteger large = BigInteger.TEN.pow(300);
    assertRefused(
        () ->
            parse(
                new VectorParser(),
                IntStream.range(0, 5000)
                    .mapToObj(i -> "1/" + large.add(BigInteger.valueOf(i)))
                    .toList()));
  }

  @Test
  void soAreManyLargeExponents() {
    assertRefused(() -> parse(new VectorParser(), Collections.nCopies(100_000, "1e9999")));
  }

  @Test
  void soAreRowsThatAreEachSmallButShareNoDenominator() {
    VectorParser parser = new VectorParser();
    BigInteger large = BigInteger.TEN.pow(300);
    assertRefused(
        () ->
            IntStream.range(0, 5000)
                .mapToObj(i -> parse(parser, List.of("1/" + large.add(BigInteger.valueOf(i)))))
                .toList());
  }

  private static VectorParser nearlyFull() {
    VectorParser parser = new VectorParser();
    String text = "1e-200" + "0".repeat(199_999);
    int[] ends = IntStream.rangeClosed(6, text.length()).toArray();
    for (int row = 0; row < 16; row++) {
      parser.parse(text, ends, (index, problem) -> problem);
    }
    return parser;
  }

  private static List<String> zerosAfter(String first, int count) {
    return IntStream.rangeClosed(0, count).mapToObj(i -> i == 0 ? first : "0").toList();
  }

  private static void assertPast(String size, Supplier<?> work) {
    assertThat(
        assertThrows(InvalidInputException.class, work::get).getMessage(),
        containsString(" is " + size + "; the limit is"));
  }

  private static void assertRefused(Supplier<?> work) {
    assertThat(
        assertThrows(InvalidInputException.class, work::get).getMessage(),
        containsString("the limit is"));
  }

  private static Optional<?> attempt(Supplier<?> work) {
    try {
      return Optional.of(work.get());
    } catch (InvalidInputException e) {
      return Optional.empty();
    }
  }

  private static Vector<BigRational> parse(VectorParser parser, List<String> texts) {
    int[] ends = texts.stream().mapToInt(String::length).toArray();
    Arrays.parallelPrefix(ends, Integer::sum);
    return RationalVector.of(
        parser.parse(String.join("", texts), ends, (index, problem) -> problem));
  }
}
