package exactrl.numeral;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A long row of doubles is kept in a compact form, which must act as its entries do. */
class LongRowsTest {
  @Property(seed = "1", tries = 200)
  void aRowActsAsItsPrintedEntries(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    // Short multiples of one number leave a factor to cancel.
    int multiple = List.of(1, 2, 3, 5, 12, 70).get(random.nextInt(6));
    int spread = random.nextInt(1, 40);
    boolean isShort = random.nextBoolean();
    double[] values = new double[80];
    Arrays.setAll(
        values,
        i ->
            Double.parseDouble(
                (random.nextInt(4) == 0
                        ? 0
                        : multiple * random.nextLong(-99, isShort ? 999 : 1L << 56))
                    + "e-"
                    + random.nextInt(spread)));
    List<BigRational> entries =
        Arrays.stream(values).mapToObj(value -> Rationals.parse(Numerals.shortest(value))).toList();
    Vector<BigRational> row =
        RationalVector.of(
            new VectorParser().shortest(values, i -> Numerals.shortest(values[i])).orElseThrow());
    BigRational sum = entries.stream().reduce(BigRational.ZERO, EXACT::add);
    List<BigRational> shares = entries.stream().map(entry -> EXACT.divide(entry, sum)).toList();

    assertThat(row.toList(), is(entries));
    assertThat(row.sum(), is(sum));
    assertThat(Doubles.nearest(row), is(values));
    RationalVector scaled = RationalVector.from(row.dividedBy(sum));
    assertThat(scaled.toList(), is(shares));
    assertThat(scaled.denominator(), is(RationalVector.from(EXACT.vector(shares)).denominator()));
    assertThat(
        Doubles.nearest(scaled), is(shares.stream().mapToDouble(Doubles::nearest).toArray()));
  }
}
