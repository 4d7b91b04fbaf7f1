package exactrl.claim;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.is;

import exactrl.Deadline;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.check.Checker;
import exactrl.check.Outcome;
import exactrl.claim.Result.Necessity;
import exactrl.field.Field;
import exactrl.io.BuiltIn;
import exactrl.io.ClaimsFile;
import exactrl.meanfield.MeanField;
import exactrl.report.claim.CounterexampleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class BuiltInClaimsTest {
  private static final Path STORED = Path.of("counterexamples/claims");
  private static final int TIMEOUT_SECONDS = 3_600;
  private static List<Result> results;

  @BeforeAll
  static void settleAll() {
    results =
        patient()
            .build()
            .settle(
                BuiltIn.documentsUnder(Path.of("specs/claims")).stream()
                    .flatMap(file -> ClaimsFile.read(file).stream())
                    .toList());
  }

  /** With no time-out to reach, the results do not depend on the machine's load. */
  private static Falsifier.Builder patient() {
    return Falsifier.builder().timeout(TIMEOUT_SECONDS);
  }

  private static List<String> names(List<Result> among, Predicate<Result> which) {
    return among.stream().filter(which).map(result -> result.claim().name()).toList();
  }

  @Test
  void eachHasItsExpectedVerdictAndAllButFiveAreSettled() {
    assertThat(results.size(), greaterThanOrEqualTo(30));
    assertThat(names(results, result -> !result.asExpected()), empty());
    assertThat(
        names(results, result -> result.verdict() == Verdict.UNREFUTED),
        containsInAnyOrder(
            "many-arms-stay-near-the-mean-field",
            "map-is-lipschitz",
            "stability-ignores-a-common-row",
            "index-is-nonnegative",
            "play-minimises-the-index"));
  }

  @Test
  void theStoredCounterexamplesAreTheGeneratedOnes() throws IOException {
    String advice =
        "run: ./exactrl falsify specs/claims --timeout 3600 --save counterexamples/claims";
    Map<String, String> generated = CounterexampleFiles.of(results);
    try (Stream<Path> files = Files.list(STORED)) {
      assertThat(
          advice,
          files.map(file -> file.getFileName().toString()).toList(),
          containsInAnyOrder(generated.keySet().toArray()));
    }
    for (Map.Entry<String, String> file : generated.entrySet()) {
      assertThat(advice, Files.readString(STORED.resolve(file.getKey())), is(file.getValue()));
    }
  }

  @Test
  void everyStoredCounterexampleReplays() {
    List<Outcome> outcomes =
        Checker.check(List.of(STORED), Catalog.standard()).stream()
            .flatMap(file -> file.outcomes().stream())
            .toList();
    assertThat(outcomes.size(), greaterThanOrEqualTo(30));
    assertThat(outcomes.stream().filter(outcome -> !outcome.passed()).toList(), empty());
  }

  private static Stream<Result> withTheirHypotheses() {
    return results.stream()
        .flatMap(r -> Stream.concat(Stream.of(r), r.necessity().stream().map(Necessity::without)));
  }

  /** Steps are the same on every machine, and the guard on Z3's processor time is not. */
  @Test
  void noResultRestsOnAClock() {
    assertThat(
        withTheirHypotheses()
            .flatMap(result -> result.coverage().stream().map(Coverage::reason))
            .filter(reason -> reason.contains("time"))
            .toList(),
        empty());
  }

  /** Sampling hides a prover that misses paths, so here the prover gets the false claims alone. */
  @Test
  void theSolverAloneClosesNoSizeThatHasAWitness() {
    List<Result> refuted =
        withTheirHypotheses().filter(r -> r.minimal() && !r.claim().inDoubles()).toList();
    int found = 0;
    for (Result result : refuted) {
      Prover.Proof proof =
          Prover.prove(
              new Subject(result.claim(), Catalog.standard()),
              result.size(),
              true,
              200_000,
              false,
              Deadline.after(Duration.ofSeconds(TIMEOUT_SECONDS)));
      found += proof.witness().isPresent() ? 1 : 0;
      assertThat(result.claim().toString(), proof.witness().isPresent() || proof.gap().isPresent());
    }
    assertThat(found, greaterThanOrEqualTo(refuted.size() * 8 / 10));
  }

  private static <T> Value<T> regionClosedOnTheRight(Arguments<T> a) {
    Field<T> field = a.field();
    int x = a.whole("state");
    T ahead = MeanField.higherPriorityMass(a.vector("priority"), a.vector("mass"), x);
    return new Value.Flag<>(
        field.lessOrEqual(ahead, a.scalar("alpha"))
            && field.lessOrEqual(a.scalar("alpha"), field.add(ahead, a.vector("mass").get(x))));
  }

  private static <T> Value<T> activationNotClampedAtZero(Arguments<T> a) {
    int x = a.whole("state");
    T ahead = MeanField.higherPriorityMass(a.vector("priority"), a.vector("mass"), x);
    return new Value.Scalar<>(
        a.field().min(a.vector("mass").get(x), a.field().subtract(a.scalar("alpha"), ahead)));
  }

  private static List<String> failingWith(String name, Definition.Body broken, String file) {
    Catalog catalog =
        Catalog.standard().with(List.of(Catalog.standard().get(name).withBody(broken)));
    return names(
        patient().catalog(catalog).necessity(false).build().settle(ClaimsFile.read(Path.of(file))),
        result -> !result.asExpected());
  }

  @Test
  void aBrokenRegionFailsTheClaimsAboutItsRightEnd() {
    assertThat(
        failingWith(
            "IsPriorityRegion",
            BuiltInClaimsTest::regionClosedOnTheRight,
            "specs/claims/regions.yaml"),
        containsInAnyOrder(
            "regions-do-not-overlap", "no-region-at-a-full-budget", "region-needs-positive-mass"));
  }

  /** It activates too little, so the upper bounds and the monotony survive. */
  @Test
  void aBrokenActivationFailsTheClaimsThatBoundItBelow() {
    assertThat(
        failingWith(
            "activateFraction",
            BuiltInClaimsTest::activationNotClampedAtZero,
            "specs/claims/budget.yaml"),
        containsInAnyOrder(
            "budget-is-spent",
            "ties-never-underspend",
            "activation-is-nonnegative",
            "probability-times-mass-is-activation"));
  }
}
