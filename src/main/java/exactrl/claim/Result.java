package exactrl.claim;

import java.util.List;
import java.util.Optional;

/**
 * The verdict on a claim, and its grounds.
 *
 * @param claim with the scope that was used
 * @param coverage one for each size that was reached, from 0
 * @param witness present exactly when it is refuted
 * @param undefined a case in which an unrefuted claim has no value, since a definition refuses it
 * @param reason why an unrefuted claim is not proved; otherwise empty
 * @param cutShort whether an unrefuted claim missed some of its work: time ran out, or Z3 did not
 *     load or ended without an answer
 * @param untested whether an unrefuted claim has no more decided cases than undecided ones, as when
 *     no case met its hypotheses
 * @param overTheReals for a claim about doubles, the verdict on the same statement about the reals
 * @param necessity for a claim that holds, one for each hypothesis, if that was asked for
 */
public record Result(
    Claim claim,
    Verdict verdict,
    List<Coverage> coverage,
    Optional<Witness> witness,
    Optional<Witness> undefined,
    String reason,
    boolean cutShort,
    boolean untested,
    Optional<Verdict> overTheReals,
    List<Necessity> necessity) {

  /** What becomes of a claim without one of its hypotheses. */
  public record Necessity(String hypothesis, Result without) {
    /** Whether the claim needs it, within the scope; empty if that is not known. */
    public Optional<Boolean> needed() {
      if (without.verdict() == Verdict.REFUTED || without.undefined().isPresent()) {
        return Optional.of(true);
      }
      return without.verdict() == Verdict.UNREFUTED ? Optional.empty() : Optional.of(false);
    }
  }

  public Result {
    coverage = List.copyOf(coverage);
    necessity = List.copyOf(necessity);
  }

  /** The witness's number of states; without one, the largest that was reached. */
  public int size() {
    return witness.map(Witness::size).orElse(coverage.size() - 1);
  }

  /** Whether there is a witness, and every smaller size is proved. */
  public boolean minimal() {
    return witness.isPresent() && coverage.stream().limit(size()).allMatch(Coverage::isClosed);
  }

  /**
   * Whether it is proved, or else has a value, was put to the test, and survived all the work that
   * was asked for.
   */
  public boolean holds() {
    return verdict == Verdict.PROVED
        || (verdict == Verdict.UNREFUTED && undefined.isEmpty() && !cutShort && !untested);
  }

  public boolean asExpected() {
    return switch (claim.expectation()) {
      case HOLDS -> holds();
      case PROVED -> verdict == Verdict.PROVED;
      case REFUTED -> verdict == Verdict.REFUTED;
      case VACUOUS -> verdict == Verdict.VACUOUS;
    };
  }

  Result with(List<Necessity> hypotheses) {
    return new Result(
        claim,
        verdict,
        coverage,
        witness,
        undefined,
        reason,
        cutShort,
        untested,
        overTheReals,
        hypotheses);
  }
}
