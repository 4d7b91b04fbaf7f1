package exactrl.claim;

/** What is known of a claim within its scope. */
public enum Verdict {
  /** There is a witness. A rational one has been replayed; an irrational one rests on Z3. */
  REFUTED,
  /** No reals make it fail, or leave it without a value, and some satisfy its hypotheses. */
  PROVED,
  /** No witness was found, and no proof. */
  UNREFUTED,
  /** No reals satisfy its hypotheses. */
  VACUOUS
}
