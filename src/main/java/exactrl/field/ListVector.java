package exactrl.field;

import java.util.List;

/** The vector of a field that has none of its own. */
final class ListVector<T> extends Vector<T> {
  private final Field<T> field;
  private final List<T> entries;

  ListVector(Field<T> field, List<T> entries) {
    this.field = field;
    this.entries = List.copyOf(entries);
  }

  @Override
  public Field<T> field() {
    return field;
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public T get(int index) {
    return entries.get(index);
  }
}
