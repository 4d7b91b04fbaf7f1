package exactrl.expression;

import java.util.stream.Stream;

/** The operators that stand between two operands. */
public enum Operator {
  IFF("iff", 1),
  IMPLIES("implies", 2),
  OR("or", 3),
  AND("and", 4),
  LESS("<", 6),
  AT_MOST("<=", 6),
  EQUAL("==", 6),
  UNEQUAL("!=", 6),
  AT_LEAST(">=", 6),
  GREATER(">", 6),
  PLUS("+", 7),
  MINUS("-", 7),
  TIMES("*", 8),
  /** x / 0 is 0. */
  DIVIDE("/", 8);

  final String symbol;

  /** A higher one binds tighter. "not" stands between "and" and the comparisons. */
  final int precedence;

  Operator(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  static Operator of(String symbol) {
    return Stream.of(values())
        .filter(known -> known.symbol.equals(symbol))
        .findFirst()
        .orElseThrow();
  }

  public boolean isComparison() {
    return precedence == EQUAL.precedence;
  }
}
