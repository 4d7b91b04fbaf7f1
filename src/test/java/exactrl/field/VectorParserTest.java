package exactrl.field;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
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
    return parser.parse(String.join("", texts), ends, (index, problem) -> problem);
  }
}
