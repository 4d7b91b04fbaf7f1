package exactrl.expression;

import java.util.Locale;

/** What a {@link Expression.Binding} makes of its body's values, taken from first to last. */
public enum Binder {
  SUM,
  PRODUCT,
  FORALL,
  EXISTS,
  /** 0, over nothing. */
  MIN,
  /** 0, over nothing. */
  MAX,
  /** The first index with the smallest value. Over nothing it has no value. */
  ARGMIN,
  /** The first index with the largest value. Over nothing it has no value. */
  ARGMAX,
  VECTOR,
  MATRIX;

  String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }
}
