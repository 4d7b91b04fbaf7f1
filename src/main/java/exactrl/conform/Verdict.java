package exactrl.conform;

/** The judgement of one answer. */
record Verdict(Kind kind, String reason) {
  enum Kind {
    PASSED,
    FRAGILE,
    WRONG,
    UNSUPPORTED,
    UNANSWERED
  }

  static final Verdict PASSED = new Verdict(Kind.PASSED, "");

  static Verdict fragile(String reason) {
    return new Verdict(Kind.FRAGILE, reason);
  }

  static Verdict wrong(String reason) {
    return new Verdict(Kind.WRONG, reason);
  }
}
