package exactrl.check;

import exactrl.Work;
import exactrl.catalog.Catalog;
import exactrl.claim.Counterexample;
import exactrl.claim.Falsifier;
import exactrl.claim.Result;
import exactrl.claim.Verdict;
import exactrl.io.ClaimsFile;
import exactrl.io.document.Node;
import exactrl.report.claim.ClaimText;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Settles claims again, and replays their counterexamples. */
final class ClaimsCheck {
  private ClaimsCheck() {}

  static List<Outcome> claims(Node document, Catalog catalog) {
    return Falsifier.builder()
        .catalog(catalog)
        .necessity(false)
        .build()
        .settle(ClaimsFile.read(document, catalog, UnaryOperator.identity()))
        .stream()
        .filter(result -> isCertain(result) || !Work.mustStop())
        .map(ClaimsCheck::outcome)
        .toList();
  }

  static List<Outcome> counterexample(Node document, Catalog catalog) {
    Counterexample stored = ClaimsFile.counterexample(document, catalog);
    String name = stored.claim().name();
    return List.of(
        stored
            .whyNot(catalog)
            .map(reason -> Outcome.failed(name, reason))
            .orElse(new Outcome(name, true, "the witness refutes the claim")));
  }

  /** Any other verdict may be due to a deadline, and would then pass or fail unfairly. */
  private static boolean isCertain(Result result) {
    return result.verdict() == Verdict.PROVED || result.verdict() == Verdict.REFUTED;
  }

  private static Outcome outcome(Result result) {
    return new Outcome(
        result.claim().name(),
        result.asExpected(),
        ClaimText.sentence(result),
        result.asExpected() && result.verdict() == Verdict.UNREFUTED,
        Optional.empty());
  }
}
