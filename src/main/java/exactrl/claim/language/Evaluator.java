package exactrl.claim.language;

import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.TypedStatement.Condition;
import exactrl.claim.language.TypedStatement.Equation;
import exactrl.expression.Frame;
import exactrl.expression.Program;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A statement in one field. Its methods take the variables' values in the order of their
 * declaration, and pass on whatever a definition throws.
 */
public final class Evaluator<T> {
  /** What a case says about a statement. */
  public enum Truth {
    /** A hypothesis is false. */
    EXCLUDED,
    HOLDS,
    FAILS
  }

  private final List<Condition> conditions;
  private final List<Equation> equations;
  private final Program.In<T> program;
  private final int[] all;
  private final int[] joint;

  Evaluator(List<Condition> conditions, List<Equation> equations, Program.In<T> program) {
    this.conditions = conditions;
    this.equations = equations;
    this.program = program;
    this.all = IntStream.range(0, conditions.size()).toArray();
    this.joint =
        IntStream.of(all).filter(i -> conditions.get(i).reads().cardinality() != 1).toArray();
  }

  public Truth evaluate(Shape shape, List<Value<T>> values) {
    return evaluate(all, program.start(shape, values));
  }

  /** The same, faster, for values of which each is known to be {@link #admitsAlone admitted}. */
  public Truth evaluateScreened(Shape shape, List<Value<T>> values) {
    return evaluate(joint, program.start(shape, values));
  }

  private Truth evaluate(int[] tests, Frame<T> frame) {
    if (!allHold(tests, frame)) {
      return Truth.EXCLUDED;
    }
    return frame.holds(all.length) ? Truth.HOLDS : Truth.FAILS;
  }

  private boolean allHold(int[] tests, Frame<T> frame) {
    for (int test : tests) {
      if (!frame.holds(test)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the hypotheses hold. */
  public boolean admits(Shape shape, List<Value<T>> values) {
    return allHold(all, program.start(shape, values));
  }

  /** Whether the hypotheses hold that read this variable and no other. */
  public boolean admitsAlone(Shape shape, int variable, Value<T> value) {
    return admits(shape, Collections.nCopies(variable + 1, value), variable, new BitSet());
  }

  /** Whether the hypotheses hold that read this variable, and otherwise only the given ones. */
  public boolean admits(Shape shape, List<Value<T>> values, int variable, BitSet given) {
    Frame<T> frame = program.start(shape, values);
    for (int test : all) {
      if (isLastRead(variable, conditions.get(test).reads(), given) && !frame.holds(test)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLastRead(int variable, BitSet reads, BitSet given) {
    for (int i = reads.nextSetBit(0); i >= 0; i = reads.nextSetBit(i + 1)) {
      if (i != variable && !given.get(i)) {
        return false;
      }
    }
    return reads.get(variable);
  }

  public boolean hasEquations() {
    return !equations.isEmpty();
  }

  /** The values, after each hypothesis "variable == expression" is run as an assignment. */
  public List<Value<T>> solveEquations(Shape shape, List<Value<T>> values) {
    List<Value<T>> solved = new ArrayList<>(values);
    for (int i = 0; i < equations.size(); i++) {
      solved.set(
          equations.get(i).variable(), program.start(shape, solved).value(all.length + 1 + i));
    }
    return solved;
  }
}
