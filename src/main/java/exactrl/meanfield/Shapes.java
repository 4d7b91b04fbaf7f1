package exactrl.meanfield;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.field.Matrix;
import exactrl.field.Vector;

/** The only conditions that the definitions put on their arguments: shapes, and work that fits. */
final class Shapes {
  private Shapes() {}

  static void requireStates(String name, Vector<?> vector, int states) {
    if (vector.size() != states) {
      throw new InvalidInputException(
          name, "has " + vector.size() + " entries, but there are " + states + " states");
    }
  }

  static void requireShape(String name, Matrix<?> matrix, long rows, long columns) {
    if (matrix.rowCount() != rows || matrix.columnCount() != columns) {
      throw new InvalidInputException(
          name,
          "is "
              + matrix.rowCount()
              + " x "
              + matrix.columnCount()
              + ", expected "
              + rows
              + " x "
              + columns);
    }
  }

  /** The number of states of two square matrices of one size. */
  static int statesOf(Matrix<?> p0, Matrix<?> p1) {
    int states = p0.rowCount();
    requireShape("P0", p0, states, states);
    requireShape("P1", p1, states, states);
    return states;
  }

  static void requireState(String name, int state, int states) {
    if (state < 0 || state >= states) {
      String range = states == 0 ? "there are no states" : "the states are 0 to " + (states - 1);
      throw new InvalidInputException(name, "state " + state + " is out of range: " + range);
    }
  }

  static void requireCount(String name, int count) {
    if (count < 0) {
      throw new InvalidInputException(name, "is " + count + ", but cannot be negative");
    }
  }

  static void requireSteps(int steps, long bitsPerStep, long entries) {
    requireCount("steps", steps);
    Limits.require("steps", "the number of steps", steps, Limits.STEPS);
    long bits = steps * bitsPerStep;
    Limits.require(
        "steps", "the size in bits that an exact number could reach", bits, Limits.NUMBER_BITS);
    Limits.require(
        "steps",
        "the size in bits that the exact vector could reach",
        bits * entries,
        Limits.VECTOR_BITS);
  }
}
