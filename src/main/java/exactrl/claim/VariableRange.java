package exactrl.claim;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.claim.language.Sort;
import exactrl.field.Field;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.Integers;
import exactrl.meanfield.Distributions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The values of one variable at one shape. Each is one of finitely many forms, filled with reals: a
 * state is all form, a vector is all reals, and a history is both.
 */
record VariableRange(Sort sort, Shape shape, Scope scope) {
  /** How many forms there are; a double, since it can be vast. */
  double forms() {
    return switch (sort) {
      case STATE, ARM, ACTION -> shape.extent(sort.type());
      case BOOLEAN -> 2;
      case COUNT -> scope.count() + 1;
      case JOINT_STATE -> StrictMath.pow(shape.states(), shape.arms());
      case CONFIGURATION -> placements(shape.states(), shape.arms());
      case HISTORY ->
          IntStream.rangeClosed(0, scope.history())
              .mapToDouble(length -> StrictMath.pow(observations(), length))
              .sum();
      default -> 1;
    };
  }

  /** The most reals that a value holds. */
  double reals() {
    double joint = StrictMath.pow(shape.states(), shape.arms());
    return switch (sort) {
      case SCALAR -> 1;
      case VECTOR -> shape.states();
      case MATRIX -> shape.states() * shape.states();
      case JOINT_VECTOR -> joint;
      case POLICY -> joint * StrictMath.pow(2, shape.arms());
      case HISTORY -> scope.history();
      default -> 0;
    };
  }

  /** The value of this form whose reals come from {@code reals}, in reading order. */
  <T> Value<T> value(int form, Field<T> field, Supplier<T> reals) {
    return switch (sort) {
      case SCALAR -> new Value.Scalar<>(reals.get());
      case VECTOR, JOINT_VECTOR -> new Value.Numbers<>(row((int) reals(), field, reals));
      case MATRIX -> table(shape.states(), shape.states(), field, reals);
      case POLICY -> table(shape.jointSpace().size(), 1 << shape.arms(), field, reals);
      case BOOLEAN -> new Value.Flag<>(form == 1);
      case ARMS -> new Value.Whole<>(shape.arms());
      case ACTIONS -> new Value.Whole<>(shape.actions());
      case JOINT_STATE -> Value.wholes(shape.jointSpace().tuple(form));
      case CONFIGURATION -> new Value.Numbers<>(configuration(form, field));
      case HISTORY -> history(form, reals);
      default -> new Value.Whole<>(form);
    };
  }

  /** Whether a value of this type's kind has this shape, and lies within the scope. */
  boolean contains(Value<BigRational> value) {
    List<Value<BigRational>> items = Values.items(value).orElse(List.of());
    return switch (sort) {
      case SCALAR, BOOLEAN -> true;
      case VECTOR, JOINT_VECTOR -> items.size() == (int) reals();
      case MATRIX -> isTable(value, shape.states(), shape.states());
      case POLICY -> isTable(value, shape.jointSpace().size(), 1 << shape.arms());
      case ARMS, ACTIONS -> value.equals(value(0, EXACT, EXACT::zero));
      case JOINT_STATE ->
          items.size() == shape.arms() && items.stream().allMatch(x -> isBelow(x, shape.states()));
      case CONFIGURATION ->
          items.size() == shape.states()
              && isConfiguration(((Value.Numbers<BigRational>) value).vector());
      case HISTORY ->
          items.size() <= scope.history() && items.stream().allMatch(this::isObservation);
      default -> isBelow(value, (int) forms());
    };
  }

  private int observations() {
    return shape.states() * shape.actions() * shape.states();
  }

  private <T> Value<T> history(int form, Supplier<T> rewards) {
    List<Value<T>> steps = new ArrayList<>();
    int states = shape.states();
    // Numerals without a zero digit: each length has its own.
    for (int rest = form; rest > 0; rest = (rest - 1) / observations()) {
      int digit = (rest - 1) % observations();
      steps.add(
          new Value.Sequence<>(
              List.of(
                  new Value.Whole<>(digit / states / shape.actions()),
                  new Value.Whole<>(digit / states % shape.actions()),
                  new Value.Scalar<>(rewards.get()),
                  new Value.Whole<>(digit % states))));
    }
    return new Value.Sequence<>(steps);
  }

  private <T> Vector<T> configuration(int form, Field<T> field) {
    List<T> shares = new ArrayList<>();
    int left = shape.arms();
    double rest = form;
    for (int after = shape.states() - 1; after >= 0; after--) {
      int here = left;
      for (; rest >= placements(after, left - here); here--) {
        rest -= placements(after, left - here);
      }
      left -= here;
      shares.add(field.of(Rationals.of(here, Math.max(1, shape.arms()))));
    }
    return field.vector(shares);
  }

  private static double placements(int states, int arms) {
    if (states == 0) {
      return arms == 0 ? 1 : 0;
    }
    return Integers.binomial(arms + states - 1, arms).doubleValue();
  }

  private boolean isConfiguration(Vector<BigRational> shares) {
    return shape.arms() == 0
        ? Distributions.l1Norm(shares).signum() == 0
        : Distributions.isDist(shares)
            && shares.scale(EXACT.of(shape.arms())).toList().stream()
                .allMatch(BigRational::isInteger);
  }

  private boolean isObservation(Value<BigRational> step) {
    List<Value<BigRational>> parts = Values.items(step).orElseThrow();
    return isBelow(parts.get(0), shape.states())
        && isBelow(parts.get(1), shape.actions())
        && isBelow(parts.get(3), shape.states());
  }

  private static boolean isBelow(Value<BigRational> value, int bound) {
    return value instanceof Value.Whole<BigRational> whole
        && 0 <= whole.number()
        && whole.number() < bound;
  }

  private static boolean isTable(Value<BigRational> value, int rows, int columns) {
    return value instanceof Value.Table<BigRational> table
        && table.matrix().rowCount() == rows
        && (rows == 0 || table.matrix().columnCount() == columns);
  }

  private static <T> Vector<T> row(int size, Field<T> field, Supplier<T> reals) {
    return field.vector(Stream.generate(reals).limit(size).toList());
  }

  private static <T> Value<T> table(int rows, int columns, Field<T> field, Supplier<T> reals) {
    return new Value.Table<>(
        field.matrix(
            Stream.generate(() -> row(columns, field, reals)).limit(rows).toList(), columns));
  }
}
