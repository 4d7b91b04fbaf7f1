package exactrl.claim.language;

import exactrl.catalog.Value;
import java.util.List;

/** The values in one evaluation: the variables first, then abbreviations and bound variables. */
final class Frame<T> {
  final Shape shape;
  final Value<T>[] slots;

  @SuppressWarnings("unchecked")
  Frame(Shape shape, List<Value<T>> variables, int size) {
    this.shape = shape;
    this.slots = (Value<T>[]) new Value<?>[size];
    for (int i = 0; i < variables.size(); i++) {
      slots[i] = variables.get(i);
    }
  }
}
