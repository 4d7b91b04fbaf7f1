package exactrl.integer;

import exactrl.Work;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Multiplies a row by a long word of square rational matrices. A stretch that repeats is multiplied
 * out once, by halves, so a periodic word costs a few multiplications of long numbers.
 */
public final class MatrixWords<L> {
  private record Product(IntegerMatrix numerators, BigInteger denominator) {
    Fractions after(Fractions row) {
      Work.checkTime();
      return new Fractions(
          numerators.timesRow(row.numerators()), row.denominator().multiply(denominator));
    }

    Product then(Product next) {
      List<IntegerVector> rows = new ArrayList<>();
      for (IntegerVector row : numerators.rows()) {
        Work.checkTime();
        rows.add(next.numerators.timesRow(row));
      }
      return new Product(
          new IntegerMatrix(rows, rows.size()), denominator.multiply(next.denominator));
    }
  }

  private final Function<L, List<Fractions>> rowsOfLetter;
  private final Map<List<L>, Product> products = new HashMap<>();

  public MatrixWords(Function<L, List<Fractions>> rowsOfLetter) {
    this.rowsOfLetter = rowsOfLetter;
  }

  /** The row times each letter's matrix in turn, not reduced. */
  public Fractions apply(Fractions row, List<L> word) {
    // Squaring a matrix costs as much as applying it once for each of its rows.
    int stretch = Integer.highestOneBit(Math.max(word.size() / row.numerators().size(), 1));
    return apply(row, word, stretch);
  }

  /** A number that each prime in the denominator of a letter so far divides. */
  public BigInteger base() {
    return products.entrySet().stream()
        .filter(product -> product.getKey().size() == 1)
        .map(product -> product.getValue().denominator())
        .reduce(BigInteger.ONE, Integers::lcm);
  }

  private Fractions apply(Fractions row, List<L> word, int stretch) {
    // Cut from the end, where the word has settled and the numbers are longest.
    List<List<L>> parts = new ArrayList<>();
    for (int end = word.size(); end > 0; end -= stretch) {
      parts.add(word.subList(Math.max(end - stretch, 0), end));
    }
    Collections.reverse(parts);
    Fractions result = row;
    for (List<L> part : parts) {
      result =
          part.size() == 1 || products.containsKey(part) || Collections.frequency(parts, part) > 1
              ? product(part).after(result)
              : apply(result, part, stretch / 2);
    }
    return result;
  }

  /** Of a word whose length is a power of two. */
  private Product product(List<L> word) {
    Product product = products.get(word);
    if (product == null) {
      int half = word.size() / 2;
      product =
          half == 0
              ? ofLetter(rowsOfLetter.apply(word.get(0)))
              : product(word.subList(0, half)).then(product(word.subList(half, word.size())));
      products.put(word, product);
    }
    return product;
  }

  private static Product ofLetter(List<Fractions> given) {
    List<Fractions> rows =
        Fractions.overOneDenominator(given.stream().map(Fractions::reduced).toList());
    return new Product(
        new IntegerMatrix(rows.stream().map(Fractions::numerators).toList(), rows.size()),
        rows.get(0).denominator());
  }
}
