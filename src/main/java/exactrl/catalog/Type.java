package exactrl.catalog;

/** What an argument or a result is, and so which kind of {@link Value} holds it. */
public enum Type {
  /** A {@link Value.Scalar}. */
  SCALAR,
  /** {@link Value.Numbers}, one for each state. */
  VECTOR,
  /** {@link Value.Numbers}, one for each joint state. */
  JOINT_VECTOR,
  /** A {@link Value.Table} with a row and a column for each state. */
  MATRIX,
  /** A {@link Value.Flag}. */
  FLAG,
  /** A {@link Value.Whole} below the number of states. */
  STATE,
  /** Any other {@link Value.Whole}: steps, arms, states, actions. */
  COUNT,
  /** A {@link Value.Sequence} of one state for each arm. */
  JOINT_STATE,
  /** A {@link Value.Table}, or a {@link Value.Struct} of "priority" and "budget". */
  POLICY,
  /** A {@link Value.Sequence} of sequences: state, action, reward, next. */
  HISTORY,
  /** A {@link Value.Word}. */
  WORD,
  /** A result of some other shape, made of sequences and structs. */
  COMPOUND
}
