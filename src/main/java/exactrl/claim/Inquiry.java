package exactrl.claim;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import exactrl.Deadline;
import exactrl.claim.Prover.Proof;
import exactrl.claim.Search.Tally;
import exactrl.field.RealField;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The work on one claim: at each size from 0, the grid, random cases, and a proof. */
final class Inquiry {
  /** One in this many random cases comes before the proof, and the rest only if that fails. */
  private static final int EARLY_SHARE = 8;

  private final Subject subject;
  private final Options settings;
  private final boolean refusalSuffices;
  private final Deadline deadline;
  private final Deadline proofDeadline;
  private final Optional<Result> overTheReals;
  private final Search<?> search;
  private final List<Coverage> coverage = new ArrayList<>();
  private Optional<Case> witness = Optional.empty();
  private Optional<Case> undefined = Optional.empty();
  private Optional<Case> irrational = Optional.empty();
  private long decided;
  private long undecided;
  private boolean satisfiable;
  private boolean proofCutShort;

  private Inquiry(Claim claim, Options settings, boolean refusalSuffices) {
    this.refusalSuffices = refusalSuffices;
    this.subject = new Subject(claim, settings.catalog());
    this.settings = settings;
    this.overTheReals =
        claim.inDoubles()
            ? Optional.of(settle(claim.aboutDoubles(false), settings.withDefaultCases()))
            : Optional.empty();
    this.deadline = Deadline.after(settings.timeout());
    // A slow proof must leave time to search the larger sizes.
    this.proofDeadline = Deadline.after(settings.timeout().dividedBy(2));
    this.search =
        claim.inDoubles()
            ? new Search<>(subject, DOUBLE, deadline)
            : new Search<>(subject, EXACT, deadline);
  }

  static Result settle(Claim claim, Options settings) {
    return new Inquiry(claim, settings, false).run();
  }

  /** A case without a value already shows that the hypothesis is needed, so proofs end there. */
  static Result settleWithout(int hypothesis, Claim claim, Options settings) {
    return new Inquiry(claim.without(hypothesis), settings, true).run();
  }

  private Result run() {
    do {
      coverage.add(cover(coverage.size()));
    } while (coverage.size() <= subject.claim().scope().states()
        && witness.isEmpty()
        && !deadline.hasPassed());
    return result();
  }

  private Coverage cover(int size) {
    if (subject.shapes(size).isEmpty() || isVacuousOverTheReals(size)) {
      return new Coverage(size, Verdict.VACUOUS, 0, 0, 0, 0, "");
    }
    int cases =
        settings
            .cases()
            .orElse(overTheReals.isPresent() ? Falsifier.DOUBLE_CASES : Falsifier.CASES);
    long seed = 2 * (settings.seed() * (Scope.MAX_SIZE + 1) + size);
    Tally grid = note(search.grid(size, Math.min(cases, Falsifier.CASES)));
    Optional<String> obstacle = whyNoAttempt(size);
    boolean proving = obstacle.isEmpty();
    int early = proving ? cases / EARLY_SHARE : cases;
    Tally random = witness.isPresent() ? Tally.NOTHING : note(search.random(size, early, seed));
    boolean admitted = grid.admitted() + random.admitted() > 0;
    Proof proof =
        proving && witness.isEmpty()
            ? Prover.prove(subject, size, admitted, settings.effort(), provedSoFar(), proofDeadline)
            : Proof.notTried(obstacle, borrowedWitness(size));
    witness = witness.or(proof::witness);
    irrational = irrational.or(proof::irrational);
    undefined = undefined.or(proof::undefined);
    proofCutShort |= proof.cutShort();
    if (witness.isEmpty() && proof.gap().isPresent()) {
      random = random.then(note(search.random(size, cases - early, seed + 1)));
    }
    satisfiable |= admitted || proof.satisfiable().orElse(false);
    Verdict verdict = verdictOf(proof);
    return new Coverage(
        size,
        verdict,
        grid.tried(),
        random.tried(),
        grid.admitted() + random.admitted(),
        proof.paths(),
        verdict == Verdict.UNREFUTED ? proof.gap().orElseThrow() : "");
  }

  private boolean provedSoFar() {
    return coverage.stream().allMatch(Coverage::isClosed);
  }

  private Verdict verdictOf(Proof proof) {
    if (witness.isPresent() || proof.irrational().isPresent()) {
      return Verdict.REFUTED;
    } else if (proof.gap().isPresent()) {
      return Verdict.UNREFUTED;
    }
    return proof.satisfiable().orElse(true) ? Verdict.PROVED : Verdict.VACUOUS;
  }

  private boolean isVacuousOverTheReals(int size) {
    return overTheReals.stream()
        .flatMap(result -> result.coverage().stream())
        .anyMatch(done -> done.size() == size && done.verdict() == Verdict.VACUOUS);
  }

  /** A witness over the reals, which the solver may have found, is worth trying in doubles. */
  private Optional<Case> borrowedWitness(int size) {
    return overTheReals
        .flatMap(Result::witness)
        .filter(found -> found.size() == size && found.replayed())
        .map(found -> subject.caseOf(size, List.copyOf(found.values().values())))
        .filter(subject::isRefutedBy);
  }

  private Optional<String> whyNoAttempt(int size) {
    int largest = subject.claim().scope().proof();
    if (overTheReals.isPresent()) {
      return Optional.of("doubles are searched, never proved");
    } else if (!settings.proofs()) {
      return Optional.of("no proof was asked for");
    } else if (refusalSuffices && undefined.isPresent()) {
      return Optional.of(Prover.UNDEFINED);
    }
    return size > largest
        ? Optional.of("the claim's scope asks for no proof above |S| = " + largest)
        : Optional.empty();
  }

  private Tally note(Tally tally) {
    witness = witness.or(tally::witness);
    undefined = undefined.or(tally::undefined);
    decided += tally.decided();
    undecided += tally.undecided();
    return tally;
  }

  private Result result() {
    // A larger witness that can be replayed and stored is worth more than an irrational one.
    Optional<Case> simplest =
        witness.map(found -> shrink(found, subject::isRefutedBy)).or(() -> irrational);
    Optional<Case> refused =
        undefined
            .filter(unused -> simplest.isEmpty())
            .map(found -> shrink(found, other -> subject.refusal(other).isPresent()));
    String reason =
        simplest.isPresent() ? "" : refused.map(this::whyUndefined).orElseGet(this::whyNotProved);
    boolean cutShort =
        proofCutShort || ranOutOfTime() || overTheReals.filter(Result::cutShort).isPresent();
    Verdict verdict;
    if (simplest.isPresent() || !reason.isEmpty()) {
      verdict = simplest.isPresent() ? Verdict.REFUTED : Verdict.UNREFUTED;
    } else {
      verdict = satisfiable ? Verdict.PROVED : Verdict.VACUOUS;
    }
    return new Result(
        subject.claim(),
        verdict,
        coverage,
        simplest.map(subject::witness),
        refused.map(subject::witness),
        verdict == Verdict.UNREFUTED ? reason + undecidedCases() : reason,
        cutShort && verdict == Verdict.UNREFUTED,
        decided <= undecided && verdict == Verdict.UNREFUTED,
        overTheReals.map(Result::verdict),
        List.of());
  }

  private String undecidedCases() {
    return undecided == 0
        ? ""
        : String.format(
            Locale.ROOT,
            "; undecided within the limits on irrational numbers (%,d bits): %,d of the cases",
            RealField.MAX_BITS,
            undecided);
  }

  private String whyUndefined(Case found) {
    return Prover.UNDEFINED
        + (found.replayable() ? ": " + subject.refusal(found).orElseThrow() : ", by Z3");
  }

  private boolean ranOutOfTime() {
    return coverage.size() <= subject.claim().scope().states()
        || (!provedSoFar() && deadline.hasPassed());
  }

  /** Empty if every size in the scope is settled. */
  private String whyNotProved() {
    if (ranOutOfTime() || (proofCutShort && proofDeadline.hasPassed())) {
      return Deadline.REASON;
    }
    for (Coverage done : coverage) {
      if (!done.isClosed()) {
        return done.reason();
      }
    }
    return satisfiable || coverage.stream().allMatch(done -> done.verdict() == Verdict.VACUOUS)
        ? ""
        : "it has no counterexample, but Z3 cannot tell whether anything satisfies its hypotheses";
  }

  private Case shrink(Case found, Predicate<Case> keeps) {
    Case simplest =
        found.replayable() ? Shrinking.simplest(subject, found, keeps, deadline) : found;
    if (coverage.get(simplest.shape().states()).isClosed()) {
      throw new IllegalStateException(
          "the proof of '" + subject.claim().name() + "' is contradicted by " + simplest);
    }
    return simplest;
  }
}
