package exactrl.claim.symbolic;

/** The fact that left &lt; right, or left = right, holds or does not. */
record Literal(Relation relation, Term left, Term right, boolean holds) {
  enum Relation {
    LESS,
    EQUAL
  }

  Literal negated() {
    return new Literal(relation, left, right, !holds);
  }

  boolean linear() {
    return left.linear && right.linear;
  }
}
