package exactrl.claim;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.catalog.Catalog;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.Evaluator.Truth;
import exactrl.claim.language.Sort;
import exactrl.io.ClaimsFile;
import exactrl.symbolic.BeyondReach;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProverTest {
  private static final int FORMULAS = 12;
  private static final Shape SHAPE = new Shape(0, 0, 0);
  private static final List<String> NUMBERS = List.of("0", "1", "-1", "2", "1/3", "-5/7");
  private static final List<String> LEAVES = List.of("a", "b", "c", "a", "b", "1", "0", "(2/3)");
  private static final List<String> OPERATIONS =
      List.of("(%s + %s)", "(%s - %s)", "(%s * %s)", "(%s / %s)", "min(%s, %s)", "max(%s, %s)");
  private static final List<String> RELATIONS = List.of(" < ", " <= ", " == ", " != ");
  private static final List<String> CONNECTIVES = List.of(" and ", " or ", " implies ", " iff ");

  private SplittableRandom random = new SplittableRandom(0);

  /** Each formula is made to fail at a point that is known here, and not to the prover. */
  @ParameterizedTest
  @ValueSource(ints = {400, 4_000, 50_000})
  void aFalseClaimIsNeverProvedHoweverFewTheSteps(int steps) {
    random = new SplittableRandom(steps);
    int refuted = 0;
    for (int i = 0; i < FORMULAS; i++) {
      Case point = new Case(SHAPE, Stream.generate(this::number).limit(3).toList());
      String formula = formula(2);
      boolean holds = subject(formula).truth(point) == Truth.HOLDS;
      String wrong = holds ? "not " + formula : formula;
      Prover.Proof proof = prove(subject(wrong), 0, steps);
      assertThat(wrong, proof.witness().isPresent() || proof.gap().isPresent());
      refuted += proof.witness().isPresent() ? 1 : 0;
    }
    assertThat(refuted, greaterThan(steps < 50_000 ? 0 : FORMULAS / 2));
  }

  /** On this polynomial of degree 512, Z3 goes on for minutes whatever it is told. */
  @Test
  void aSolverThatRunsOutOfTimeIsEnded() throws Exception {
    Subject easy = subject("a * a + 1 > a");
    Subject hard =
        subject(
            "with(y = fold(k in 8, y = a -> y * y + b * y + 1/3) -> y * y + a * a + 1 >= y * a)");
    assertThat("it leaves an idle process", prove(easy, 0, 50_000).gap().isEmpty());
    CompletableFuture<?>[] exits =
        ProcessHandle.current()
            .children()
            .filter(child -> child.info().command().orElse("").contains("java"))
            .map(ProcessHandle::onExit)
            .toArray(CompletableFuture<?>[]::new);

    Deadline soon = Deadline.after(Duration.ofMillis(500));
    assertThat("it is cut short", Prover.prove(hard, 0, true, 1_000_000, true, soon).cutShort());
    CompletableFuture.anyOf(exits).get(30, TimeUnit.SECONDS);
    assertThat("the next proof is unharmed", prove(easy, 0, 50_000).gap().isEmpty());
  }

  @Test
  void aSolverThatIsKilledLeavesNoFilesAndHarmsNoLaterProof() throws Exception {
    Subject easy = subject("a * a + 1 > a");
    assertThat("it leaves an idle process", prove(easy, 0, 50_000).gap().isEmpty());
    String option = "-Djava.io.tmpdir=";
    List<Path> folders = new ArrayList<>();
    for (ProcessHandle child : ProcessHandle.current().children().toList()) {
      for (String argument : child.info().arguments().orElse(new String[0])) {
        if (argument.startsWith(option) && argument.contains("exactrl-z3-")) {
          folders.add(Path.of(argument.substring(option.length())));
          child.destroyForcibly();
          child.onExit().get(30, TimeUnit.SECONDS);
        }
      }
    }
    assumeFalse(folders.isEmpty(), "this system does not show a process's arguments");
    for (int waits = 0; waits < 3_000 && folders.stream().anyMatch(Files::exists); waits++) {
      Thread.sleep(10);
    }
    assertThat("its folder is gone", folders.stream().noneMatch(Files::exists));
    assertThat("the next proof is unharmed", prove(easy, 0, 50_000).gap().isEmpty());
  }

  /**
   * A tactic that is reused after this limit has cut it short answers the next question wrongly.
   */
  @Test
  void aQuestionThatIsCutShortDoesNotSpoilTheNext() {
    Claim affine =
        ClaimsFile.read(Path.of("specs/claims/mean-field-map.yaml")).stream()
            .filter(claim -> claim.name().equals("map-is-affine-on-each-region"))
            .findFirst()
            .orElseThrow();
    Prover.Proof proof = prove(new Subject(affine.without(0), Catalog.standard()), 2, 29_937);
    assertThat(
        proof.toString(),
        proof.witness().isPresent() || proof.gap().equals(Optional.of(BeyondReach.OUT_OF_STEPS)));
  }

  private static Prover.Proof prove(Subject subject, int size, int steps) {
    return Prover.prove(subject, size, true, steps, true, Deadline.after(Duration.ofHours(1)));
  }

  private static Subject subject(String conclusion) {
    return new Subject(
        Claim.named("random").forall(Sort.SCALAR, "a", "b", "c").show(conclusion),
        Catalog.standard());
  }

  private Value<BigRational> number() {
    return new Value.Scalar<>(EXACT.vectorOf(pick(NUMBERS)).get(0));
  }

  private String formula(int depth) {
    return depth == 0
        ? "(" + term(2) + pick(RELATIONS) + term(1) + ")"
        : "(" + formula(depth - 1) + pick(CONNECTIVES) + formula(depth - 1) + ")";
  }

  private String term(int depth) {
    return depth == 0 ? pick(LEAVES) : pick(OPERATIONS).formatted(term(depth - 1), term(depth - 1));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
