package exactrl.expression;

import exactrl.catalog.Arguments;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The meaning of the language's operations on all but plain scalars. Compiled code picks each
 * method by its name and by the classes of the operands.
 */
abstract class Operations<T> {
  private final Field<T> field;
  private final Shape shape;

  Operations(Field<T> field, Shape shape) {
    this.field = field;
    this.shape = shape;
  }

  abstract void charge(long operations);

  public final Field<T> field() {
    return field;
  }

  public final Shape shape() {
    return shape;
  }

  // Whole numbers and truth values

  public final int add(int a, int b) {
    return Math.addExact(a, b);
  }

  public final int subtract(int a, int b) {
    return Math.subtractExact(a, b);
  }

  public final int multiply(int a, int b) {
    return Math.multiplyExact(a, b);
  }

  public final boolean less(int a, int b) {
    return a < b;
  }

  public final boolean lessOrEqual(int a, int b) {
    return a <= b;
  }

  public final boolean equal(int a, int b) {
    return a == b;
  }

  public final boolean equal(boolean a, boolean b) {
    return a == b;
  }

  public final int inRange(int index, int size) {
    return Compounds.inRange(index, size);
  }

  public final int firstOf(int extent) {
    if (extent == 0) {
      throw Compounds.undefined("argmin and argmax need something to choose from");
    }
    return 0;
  }

  // Vectors

  public final Vector<T> zeros() {
    return field.vector(shape.states(), x -> field.zero());
  }

  public final Vector<T> add(Vector<T> a, Vector<T> b) {
    return a.plus(b);
  }

  public final Vector<T> subtract(Vector<T> a, Vector<T> b) {
    return a.minus(b);
  }

  public final Vector<T> negate(Vector<T> a) {
    return a.scale(field.of(-1));
  }

  public final Vector<T> multiply(Vector<T> a, T factor) {
    return a.scale(factor);
  }

  public final Vector<T> multiply(T factor, Vector<T> a) {
    return a.scale(factor);
  }

  public final Vector<T> divide(Vector<T> a, T divisor) {
    return field.equal(divisor, field.zero())
        ? field.vector(a.size(), i -> field.zero())
        : a.dividedBy(divisor);
  }

  public final Vector<T> multiply(Vector<T> a, Matrix<T> b) {
    charge((long) b.rowCount() * b.columnCount());
    return a.times(b);
  }

  public final T entry(Vector<T> vector, Value<T> jointState) {
    List<Integer> states =
        Compounds.items(jointState).stream().map(x -> ((Value.Whole<T>) x).number()).toList();
    return vector.get(inRange(shape.jointSpace().rank(states), vector.size()));
  }

  // Matrices

  public final Matrix<T> add(Matrix<T> a, Matrix<T> b) {
    return rows(a, x -> a.row(x).plus(b.row(x)));
  }

  public final Matrix<T> subtract(Matrix<T> a, Matrix<T> b) {
    return rows(a, x -> a.row(x).minus(b.row(x)));
  }

  public final Matrix<T> negate(Matrix<T> a) {
    return multiply(a, field.of(-1));
  }

  public final Matrix<T> multiply(Matrix<T> a, T factor) {
    return rows(a, x -> a.row(x).scale(factor));
  }

  public final Matrix<T> multiply(T factor, Matrix<T> a) {
    return multiply(a, factor);
  }

  public final Matrix<T> divide(Matrix<T> a, T divisor) {
    return rows(a, x -> divide(a.row(x), divisor));
  }

  public final Matrix<T> multiply(Matrix<T> a, Matrix<T> b) {
    charge((long) a.rowCount() * b.rowCount() * b.columnCount());
    return a.times(b);
  }

  public final Vector<T> entry(Matrix<T> matrix, int row) {
    return matrix.row(Compounds.inRange(row, matrix.rowCount()));
  }

  private Matrix<T> rows(Matrix<T> like, IntFunction<Vector<T>> row) {
    charge((long) like.rowCount() * like.columnCount());
    return field.matrix(IntStream.range(0, like.rowCount()).mapToObj(row).toList());
  }

  // Lists and compound values

  public final List<Object> list(int capacity) {
    return new ArrayList<>(capacity);
  }

  public final List<Object> append(List<Object> list, Object item) {
    list.add(item);
    return list;
  }

  public final Value<T> jointState(int rank) {
    return Value.wholes(shape.jointSpace().tuple(rank));
  }

  public final Value<T> compound(List<String> names, List<Value<T>> values) {
    return new Value.Struct<>(members(names, values));
  }

  final Map<String, Value<T>> members(List<String> names, List<Value<T>> values) {
    return Arguments.of(field, names, values).asMap();
  }

  public final Value<T> entry(Value<T> list, int index) {
    List<Value<T>> items = Compounds.items(list);
    return items.get(Compounds.inRange(index, items.size()));
  }

  public final Value<T> member(Value<T> whole, String name) {
    return Compounds.member(whole, name);
  }

  public final Value<T> cast(Value<T> value, Type wanted) {
    return new Compounds<>(field).cast(value, wanted);
  }

  public final boolean equal(Value<T> a, Value<T> b) {
    return new Compounds<>(field).equal(a, b);
  }

  public final Value<T> wrap(T number) {
    return new Value.Scalar<>(number);
  }

  public final Value<T> wrap(Vector<T> vector) {
    return new Value.Numbers<>(vector);
  }

  public final Value<T> wrap(Matrix<T> matrix) {
    return new Value.Table<>(matrix);
  }

  public final Value<T> wrap(int whole) {
    return new Value.Whole<>(whole);
  }

  public final Value<T> wrap(boolean truth) {
    return new Value.Flag<>(truth);
  }
}
