package exactrl;

/** A choice of the caller's that may mend an error. A front end can word it in its own terms. */
public enum Hint {
  NORMALIZE("normalizing divides each row by its sum"),
  BREAK_TIES("breaking ties serves the lower state first"),
  GIVE_ALPHA("give the field 'alpha'"),
  CHOOSE_EPISODES("read it with a rule for episodes"),
  RAISE_MAX_REWARD("the agent's settings can raise that"),
  JUDGE_IN_DOUBLES("floating-point code is judged with inDoubles()");

  private final String advice;

  Hint(String advice) {
    this.advice = advice;
  }

  /** In words for a caller in Java. */
  public String advice() {
    return advice;
  }
}
