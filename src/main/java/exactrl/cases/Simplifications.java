package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Identity;
import exactrl.field.Rationals;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Simpler numbers for a case of the same shape. Changes to several at once keep it on its edge. */
final class Simplifications {
  private static final List<BigRational> SIMPLEST =
      EXACT.vectorOf("0", "1", "-1", "2", "1/2", "-1/2", "3", "1/3", "1/4").toList();

  /** Up to here every integer has a cost of its own; beyond, only its length counts. */
  private static final int SMALL_BITS = 5;

  private record Place(int row, int column) {}

  private Simplifications() {}

  private static long cost(BigRational number) {
    return 2
            * (cost(number.getNumeratorBigInteger().abs())
                + cost(number.getDenominatorBigInteger()))
        + (number.signum() < 0 ? 1 : 0);
  }

  private static long cost(BigInteger natural) {
    int bits = natural.bitLength();
    return bits <= SMALL_BITS ? natural.longValue() : (1 << SMALL_BITS) + bits;
  }

  private static List<BigRational> of(BigRational number) {
    List<BigRational> candidates = new ArrayList<>(SIMPLEST);
    candidates.add(EXACT.abs(number));
    candidates.add(EXACT.of(BigRational.valueOf(Rationals.floor(number))));
    candidates.add(EXACT.of(BigRational.valueOf(Rationals.ceiling(number))));
    candidates.add(EXACT.divide(number, EXACT.of(2)));
    int bits = number.getDenominatorBigInteger().bitLength();
    for (BigInteger parts :
        List.of(
            BigInteger.valueOf(4),
            BigInteger.TEN,
            BigInteger.TEN.pow(Math.max(0, bits * 3 / 10 - 1)),
            BigInteger.ONE.shiftLeft(bits / 2),
            BigInteger.ONE.shiftLeft(Math.max(0, bits - 2)))) {
      BigRational scaled = EXACT.multiply(number, Rationals.of(parts, BigInteger.ONE));
      candidates.add(Rationals.of(Rationals.floor(scaled), parts));
      candidates.add(Rationals.of(Rationals.ceiling(scaled), parts));
    }
    long limit = cost(number);
    return candidates.stream()
        .filter(candidate -> cost(candidate) < limit)
        .distinct()
        .sorted(Comparator.comparingLong(Simplifications::cost))
        .toList();
  }

  static Stream<List<List<BigRational>>> of(List<List<BigRational>> rows) {
    List<Place> places = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        places.add(new Place(row, column));
      }
    }
    long limit = cost(rows);
    long negatives = negatives(rows);
    return Stream.of(
            IntStream.range(0, rows.size()).boxed().flatMap(row -> wholeRow(rows, row)),
            places.stream().flatMap(place -> single(rows, place)),
            places.stream().map(place -> at(rows, place)).distinct().flatMap(n -> all(rows, n)),
            places.stream().flatMap(place -> paired(rows, place, places)))
        .reduce(Stream.empty(), Stream::concat)
        .filter(candidate -> cost(candidate) < limit && negatives(candidate) <= negatives);
  }

  /** A row as zeros, as a point mass, or as the ranks of its entries. */
  private static Stream<List<List<BigRational>>> wholeRow(List<List<BigRational>> rows, int row) {
    List<BigRational> old = rows.get(row);
    List<BigRational> order = old.stream().distinct().sorted(Rationals::compare).toList();
    Stream<List<BigRational>> units =
        IntStream.range(-1, old.size())
            .mapToObj(one -> Identity.row(EXACT, old.size(), one).toList());
    List<BigRational> ranks = old.stream().map(entry -> EXACT.of(order.indexOf(entry))).toList();
    return old.size() < 2
        ? Stream.empty()
        : Stream.concat(units, Stream.of(ranks)).map(entries -> replace(rows, row, entries));
  }

  private static Stream<List<List<BigRational>>> single(List<List<BigRational>> rows, Place place) {
    return of(at(rows, place)).stream().map(number -> set(rows, place, number));
  }

  /** Every occurrence of a number at once, which keeps ties; or all numbers in its units. */
  private static Stream<List<List<BigRational>>> all(
      List<List<BigRational>> rows, BigRational old) {
    Stream<UnaryOperator<BigRational>> replacements =
        of(old).stream().map(number -> entry -> entry.equals(old) ? number : entry);
    Stream<UnaryOperator<BigRational>> rescaling =
        old.signum() > 0 ? Stream.of(entry -> EXACT.divide(entry, old)) : Stream.empty();
    return Stream.concat(replacements, rescaling)
        .map(change -> rows.stream().map(row -> row.stream().map(change).toList()).toList());
  }

  /** One number, with its row's sum kept by a neighbour, or with a scalar that moves along. */
  private static Stream<List<List<BigRational>>> paired(
      List<List<BigRational>> rows, Place place, List<Place> places) {
    List<List<List<BigRational>>> candidates = new ArrayList<>();
    for (BigRational number : of(at(rows, place))) {
      BigRational change = EXACT.subtract(number, at(rows, place));
      List<List<BigRational>> changed = set(rows, place, number);
      List<List<List<BigRational>>> bases = new ArrayList<>(List.of(changed));
      for (Place other : places) {
        if (other.row() == place.row() && !other.equals(place)) {
          bases.add(set(changed, other, EXACT.subtract(at(rows, other), change)));
        }
      }
      candidates.addAll(bases.subList(1, bases.size()));
      for (Place scalar : places) {
        if (rows.get(scalar.row()).size() == 1 && !scalar.equals(place)) {
          bases.forEach(
              base -> candidates.add(set(base, scalar, EXACT.add(at(rows, scalar), change))));
        }
      }
    }
    return candidates.stream();
  }

  static long cost(List<List<BigRational>> rows) {
    return rows.stream().flatMap(List::stream).mapToLong(Simplifications::cost).sum();
  }

  /** A case that gains a negative number is no simpler, however short that is. */
  private static long negatives(List<List<BigRational>> rows) {
    return rows.stream().flatMap(List::stream).filter(number -> number.signum() < 0).count();
  }

  private static BigRational at(List<List<BigRational>> rows, Place place) {
    return rows.get(place.row()).get(place.column());
  }

  private static List<List<BigRational>> set(
      List<List<BigRational>> rows, Place place, BigRational number) {
    return replace(rows, place.row(), replace(rows.get(place.row()), place.column(), number));
  }

  private static <T> List<T> replace(List<T> list, int index, T item) {
    List<T> copy = new ArrayList<>(list);
    copy.set(index, item);
    return copy;
  }
}
