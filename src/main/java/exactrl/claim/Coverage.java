package exactrl.claim;

/**
 * What was done at one size of S.
 *
 * @param verdict for this size alone
 * @param admitted how many of the grid's and the random cases satisfied the hypotheses
 * @param paths the symbolic paths that were followed
 * @param reason why an unrefuted size is not proved; otherwise empty
 */
public record Coverage(
    int size,
    Verdict verdict,
    long gridCases,
    long randomCases,
    long admitted,
    long paths,
    String reason) {
  /** Whether it is proved that there is no counterexample of this size. */
  public boolean isClosed() {
    return verdict == Verdict.PROVED || verdict == Verdict.VACUOUS;
  }
}
