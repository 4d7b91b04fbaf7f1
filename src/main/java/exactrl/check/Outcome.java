package exactrl.check;

import java.util.Optional;

/**
 * One thing that was re-verified.
 *
 * @param subject a case's id, a claim's name, or what a certificate proves
 * @param detail why it failed; may be empty when it passed
 * @param unproved whether it passed only because a search found nothing against it
 * @param certified what it says, if it is a certificate
 */
public record Outcome(
    String subject,
    boolean passed,
    String detail,
    boolean unproved,
    Optional<Certified> certified) {
  Outcome(String subject, boolean passed, String detail) {
    this(subject, passed, detail, false, Optional.empty());
  }

  static Outcome passed(String subject) {
    return new Outcome(subject, true, "");
  }

  static Outcome failed(String subject, String detail) {
    return new Outcome(subject, false, detail);
  }

  /** Of a certificate, which passes unless it has a flaw. */
  static Outcome of(String statement, Certified certified, Optional<String> flaw) {
    return new Outcome(statement, flaw.isEmpty(), flaw.orElse(""), false, Optional.of(certified));
  }

  Outcome judged(boolean passes, String why) {
    return new Outcome(subject, passes, why, unproved, certified);
  }
}
