package exactrl.claim;

/** What is known of a claim within its scope. */
public enum Verdict {
  /** There is a witness, and it has been replayed in exact arithmetic. */
  REFUTED,
  /** No reals make it fail, or leave it without a value, and some satisfy its hypotheses. */
  PROVED,
  /** No witness was found, and no proof. */
  UNREFUTED,
  /** No reals satisfy its hypotheses. */
  VACUOUS
}
