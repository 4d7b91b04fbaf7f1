package exactrl.symbolic;

import ch.obermuhlner.math.big.BigRational;
import java.util.List;
import java.util.Optional;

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

  Term(int id, Operation operation, List<Term> operands, Optional<BigRational> constant) {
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
}
