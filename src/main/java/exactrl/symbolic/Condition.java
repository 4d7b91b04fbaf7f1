package exactrl.symbolic;

/** The question whether left &lt; right, or whether left = right. */
public record Condition(Relation relation, Term left, Term right) {
  public enum Relation {
    LESS,
    EQUAL
  }

  public boolean linear() {
    return left.linear && right.linear;
  }
}
