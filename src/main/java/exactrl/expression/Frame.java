package exactrl.expression;

import exactrl.Limits;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Domain;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One evaluation of a {@link Program}: its variables, the abbreviations computed so far, and the
 * work done. The program's class extends this one, and calls its methods by name.
 */
public abstract class Frame<T> extends Operations<T> {
  /** Operations in one evaluation. One on long exact numbers counts as many. */
  public static final long MAX_WORK = 100_000_000;

  /**
   * Fractions are enclosed once they are this long, if their length has also doubled this often.
   */
  private static final int LONG_BITS = 1 << 12;

  private static final int DOUBLINGS = 6;

  /** What all of a program's evaluations in one field share. */
  @SuppressWarnings("ArrayRecordComponent")
  record Setting<T>(
      Field<T> field,
      T[] numbers,
      Object[] constants,
      boolean checksCalls,
      Consumer<Step<T>> trace) {}

  private final Setting<T> setting;
  private final List<Value<T>> variables;
  private long work;
  private int longest;
  private int doublings;

  Frame(Setting<T> setting, Shape shape, List<Value<T>> variables) {
    super(setting.field(), shape);
    this.setting = setting;
    this.variables = variables;
  }

  /** The value of the program's expression at this position. It passes on what a call throws. */
  public abstract Value<T> value(int part);

  final long work() {
    return work;
  }

  public final boolean holds(int part) {
    return ((Value.Flag<T>) value(part)).holds();
  }

  /** A new frame of the same class. */
  abstract <U> Frame<U> create(Setting<U> shared, Shape shape, List<Value<U>> values);

  public final Value<T> variable(int position) {
    return variables.get(position);
  }

  public final T number(int position) {
    return setting.numbers()[position];
  }

  public final Object constant(int position) {
    return setting.constants()[position];
  }

  public final Value<T> call(Expression.Call call, List<Value<T>> values) {
    if (checksCalls()) {
      requireDomain(call, values);
    }
    return run(call.definition().body(), call, values);
  }

  public final boolean checksCalls() {
    return setting.checksCalls();
  }

  public final void requireDomain(Expression.Call call, List<Value<T>> values) {
    for (Domain.Requirement requirement : call.definition().domain().requirements()) {
      if (!((Value.Flag<T>) run(requirement.test(), call, values)).holds()) {
        throw call.definition().refusal(requirement);
      }
    }
  }

  /** A state or a count as an argument of an inlined call. */
  public final int checked(Expression.Variable parameter, int value) {
    if (!Signature.fits(parameter.type(), value, shape())) {
      throw Signature.misfit(parameter.name(), parameter.type(), shape());
    }
    return value;
  }

  public final boolean isMissing(@Nullable Value<T> value) {
    return value == null;
  }

  /** Java code counts as one pass over its arguments for each of its steps. */
  private Value<T> run(Definition.Body body, Expression.Call call, List<Value<T>> values) {
    Arguments<T> arguments = Arguments.of(field(), call.names(), values);
    if (body instanceof Routine routine) {
      return routine.apply(arguments, this);
    }
    long entries = 1;
    long steps = 1;
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) instanceof Value.Numbers<T> numbers) {
        entries += numbers.vector().size();
      } else if (values.get(i) instanceof Value.Table<T> table) {
        entries += (long) table.matrix().rowCount() * table.matrix().columnCount();
      } else if (values.get(i) instanceof Value.Whole<T> whole
          && call.parts().get(i).type() == Type.COUNT) {
        steps = Math.max(steps, whole.number());
      }
    }
    charge(entries * steps);
    return body.apply(arguments);
  }

  public final Value<T> report(
      String text, List<String> indices, List<Value<T>> at, Value<T> value) {
    setting.trace().accept(new Step<>(text, members(indices, at), value));
    return value;
  }

  /**
   * Counts the work of a loop before it starts.
   *
   * @param inner the rounds of a loop inside each round, which counts its own work when it starts
   */
  public final int rounds(int extent, int operationsInEach, int inner) {
    if (extent < 0) {
      throw Compounds.undefined("a loop cannot run " + extent + " times");
    }
    charge((long) extent * operationsInEach);
    requireRoomFor((long) extent * inner);
    return extent;
  }

  /**
   * Counts the work on a number of this length that is used again, and says whether to go on in
   * enclosures. Fractions that grow steadily, as in an orbit, stay exact. Those of Newton's method
   * double at each step, and would pass any limit a few steps later.
   */
  public final boolean explodes(long bits) {
    if (bits <= Long.SIZE) {
      return false;
    }
    // Reducing a fraction of w words takes about w + w²/32 times as long as one of a word.
    long words = bits / Long.SIZE;
    charge(words + words * words / 32);
    // Cancellation can keep a doubling a little short of 2.
    doublings += 2 * bits > 3L * longest ? 1 : 0;
    longest = (int) Math.max(longest, bits);
    return bits > LONG_BITS && doublings >= DOUBLINGS;
  }

  public final Vector<T> keep(Vector<T> vector) {
    charge(vector.size());
    Field<T> field = field();
    // A field whose numbers never grow has no bits to count.
    for (int i = 0; i < vector.size() && field.bits(field.one()) > 0; i++) {
      if (explodes(field.bits(vector.get(i)))) {
        return field.vector(vector.size(), x -> field.enclosed(vector.get(x)));
      }
    }
    return vector;
  }

  public final Matrix<T> keep(Matrix<T> matrix) {
    List<Vector<T>> rows = matrix.rows();
    List<Vector<T>> kept = rows.stream().map(this::keep).toList();
    return kept.equals(rows) ? matrix : field().matrix(kept);
  }

  public final Value<T> keep(Value<T> value) {
    if (value instanceof Value.Scalar<T> scalar && explodes(field().bits(scalar.number()))) {
      return wrap(field().enclosed(scalar.number()));
    } else if (value instanceof Value.Numbers<T> numbers) {
      return wrap(keep(numbers.vector()));
    }
    return value instanceof Value.Table<T> table ? wrap(keep(table.matrix())) : value;
  }

  @Override
  final void charge(long operations) {
    requireRoomFor(operations);
    work += operations;
  }

  private void requireRoomFor(long operations) {
    if (work + operations > MAX_WORK) {
      Limits.require("", "the number of operations in one evaluation", work + operations, MAX_WORK);
    }
  }
}
