package exactrl.tape;

import exactrl.field.Field;

/** What a {@link TapeNode} does. An operation with one operand ignores the second. */
public enum Operation {
  INPUT(""),
  CONSTANT(""),
  NEGATE("-"),
  ABS("abs"),
  MIN("min"),
  MAX("max"),
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  SQRT("sqrt"),
  EXP("exp"),
  LN("ln");

  final String symbol;

  Operation(String symbol) {
    this.symbol = symbol;
  }

  public boolean isLeaf() {
    return this == INPUT || this == CONSTANT;
  }

  public boolean isSum() {
    return this == ADD || this == SUBTRACT;
  }

  /** Whether its result on doubles may need rounding. */
  public boolean rounds() {
    return compareTo(ADD) >= 0;
  }

  public <T> T in(Field<T> field, T a, T b) {
    return switch (this) {
      case NEGATE -> field.negate(a);
      case ABS -> field.abs(a);
      case MIN -> field.min(a, b);
      case MAX -> field.max(a, b);
      case ADD -> field.add(a, b);
      case SUBTRACT -> field.subtract(a, b);
      case MULTIPLY -> field.multiply(a, b);
      case DIVIDE -> field.divide(a, b);
      case SQRT -> field.sqrt(a);
      case EXP -> field.exp(a);
      case LN -> field.ln(a);
      case INPUT, CONSTANT -> throw new IllegalStateException("a leaf has no operands");
    };
  }
}
