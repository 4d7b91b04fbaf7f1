package exactrl.check;

/**
 * One thing that was re-verified.
 *
 * @param subject a case's id, a claim's name, or what a certificate proves
 * @param detail why it failed; may be empty when it passed
 * @param unproved whether it passed only because a search found nothing against it
 */
public record Outcome(String subject, boolean passed, String detail, boolean unproved) {
  public Outcome(String subject, boolean passed, String detail) {
    this(subject, passed, detail, false);
  }

  public static Outcome passed(String subject) {
    return new Outcome(subject, true, "");
  }

  public static Outcome failed(String subject, String detail) {
    return new Outcome(subject, false, detail);
  }
}
