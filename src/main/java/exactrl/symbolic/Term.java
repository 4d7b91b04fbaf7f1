package exactrl.symbolic;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A real-valued expression. A field makes each one once, so identity is equality. */
public final class Term {
  public enum Operation {
    CONSTANT,
    UNKNOWN,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MIN,
    MAX,
    SQRT,
    EXP,
    LN
  }

  public final int id;
  public final Operation operation;
  public final List<Term> operands;
  public final Optional<BigRational> constant;
  final int depth;
  final boolean hasFunctions;

  /** Whether it is piecewise linear: it multiplies and divides by constants only. */
  public final boolean linear;

  private @Nullable Interval enclosure;

  /** For a field, and for a solver that copies the terms of one. */
  public Term(int id, Operation operation, List<Term> operands, Optional<BigRational> constant) {
    this.id = id;
    this.operation = operation;
    this.operands = operands;
    this.constant = constant;
    hasFunctions = operands.size() == 1 || operands.stream().anyMatch(term -> term.hasFunctions);
    if (operands.isEmpty()) {
      depth = 0;
      linear = true;
    } else {
      Term a = operands.get(0);
      Term b = operands.get(operands.size() - 1);
      depth = 1 + Math.max(a.depth, b.depth);
      linear =
          a.linear
              && b.linear
              && switch (operation) {
                case MULTIPLY -> a.constant.isPresent() || b.constant.isPresent();
                case DIVIDE -> b.constant.isPresent();
                case SQRT, EXP, LN -> false;
                default -> true;
              };
    }
  }

  /** Holds its value. It is finite only for a term without unknowns, such as 1 + sqrt(2). */
  public Interval enclosure() {
    if (enclosure == null) {
      enclosure =
          operands.isEmpty()
              ? constant.map(Interval::of).orElse(Interval.WHOLE)
              : combine(operands.get(0).enclosure(), operands.get(operands.size() - 1).enclosure());
    }
    return enclosure;
  }

  private Interval combine(Interval a, Interval b) {
    if (!a.isFinite() || !b.isFinite()) {
      return Interval.WHOLE;
    }
    return switch (operation) {
      case ADD -> a.plus(b);
      case SUBTRACT -> a.plus(b.negate());
      case MULTIPLY -> a.times(b);
      case DIVIDE -> a.dividedBy(b);
      case SQRT -> a.sqrt();
      case EXP -> a.exp();
      case LN -> a.ln();
      default -> a.hull(b);
    };
  }
}
