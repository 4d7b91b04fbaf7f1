package exactrl.integer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScaledWordsTest {
  private static final int SIZE = 500;

  @ParameterizedTest
  @ValueSource(strings = {"0", "1", "-7", "999", "123456789012345678901234567890"})
  void scalingAndOneMoreEntryAreWhatBigIntegerGives(BigInteger number) {
    long[] words = new SplittableRandom(1).longs(SIZE, -(1L << 60), 1L << 60).toArray();
    List<BigInteger> factors = List.of(BigInteger.ONE, BigInteger.TEN.pow(9));
    short[] groups = new short[SIZE];
    List<BigInteger> expected = new ArrayList<>();
    for (int i = 0; i < SIZE; i++) {
      groups[i] = (short) (i % 2);
      expected.add(BigInteger.valueOf(words[i]).multiply(factors.get(i % 2)).multiply(number));
    }
    expected.add(number);
    IntegerVector found =
        IntegerVector.wrap(new ScaledWords(words, groups, factors))
            .scale(number)
            .concat(IntegerVector.filled(1, number));
    assertEquals(expected, IntStream.rangeClosed(0, SIZE).mapToObj(found::get).toList());
    assertEquals(expected.stream().reduce(BigInteger::add).orElseThrow(), found.sum());
  }
}
