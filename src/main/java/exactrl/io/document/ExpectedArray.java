package exactrl.io.document;

import java.util.function.BiPredicate;

/**
 * The array that is wanted. It settles what a file leaves open, such as whether a first row of 0,
 * 1, 2 is a header; whoever asked still checks the sizes.
 *
 * @param fits whether a table of these rows and columns is what is wanted
 */
public record ExpectedArray(int axes, BiPredicate<Integer, Integer> fits) {
  public static final ExpectedArray VECTOR =
      new ExpectedArray(1, (rows, columns) -> rows == 1 || columns == 1);
  static final ExpectedArray SQUARE = new ExpectedArray(2, Integer::equals);

  /** Nothing is known, so every number in a table is an entry. */
  public static final ExpectedArray TABLE = new ExpectedArray(2, (rows, columns) -> false);

  static ExpectedArray vector(int size) {
    return new ExpectedArray(
        1, (rows, columns) -> VECTOR.fits.test(rows, columns) && rows * columns == size);
  }
}
