package exactrl.catalog;

/** What an argument, a result or an expression is, and so which kind of {@link Value} holds it. */
public enum Type {
  /** A {@link Value.Scalar}. */
  SCALAR("a number"),
  /** {@link Value.Numbers}, one for each state. */
  VECTOR("a vector"),
  /** {@link Value.Numbers}, one for each joint state. */
  JOINT_VECTOR("a vector over joint states"),
  /** A {@link Value.Table} with a row and a column for each state. */
  MATRIX("a matrix"),
  /** A {@link Value.Flag}. */
  FLAG("true or false"),
  /** A {@link Value.Whole} below the number of states. */
  STATE("a state"),
  /** A {@link Value.Whole} below the number of arms. */
  ARM("an arm"),
  /** A {@link Value.Whole} below the number of actions. */
  ACTION("an action"),
  /** Any other {@link Value.Whole}: steps, arms, states, actions. */
  COUNT("a count"),
  /** A {@link Value.Sequence} of one state for each arm. */
  JOINT_STATE("a joint state"),
  /** A {@link Value.Table}, or a {@link Value.Struct} of "priority" and "budget". */
  POLICY("a policy"),
  /** A {@link Value.Sequence} of sequences: state, action, reward, next. */
  HISTORY("a history"),
  /** A {@link Value.Word}. */
  WORD("a word"),
  /** A result of some other shape, made of sequences and structs. */
  COMPOUND("a compound result");

  private final String description;

  Type(String description) {
    this.description = description;
  }

  /** The type in words, with its article. */
  public String description() {
    return description;
  }

  /** Whether a {@link Value.Whole} holds it. */
  public boolean isWhole() {
    return this == STATE || this == ARM || this == ACTION || this == COUNT;
  }
}
