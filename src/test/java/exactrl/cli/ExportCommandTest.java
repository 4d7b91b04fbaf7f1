package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.startsWith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code export} writes and refuses. That Lean accepts it is tested by .ci/lean. */
class ExportCommandTest {
  private static final String TREE = "counterexamples/attractors/contraction-needs-pruning.json";
  private static final String OWN = "src/test/resources/exactrl/lean/";

  @TempDir Path folder;

  private Run export(String inputs) {
    return Run.in(folder, "export " + inputs + " --lean @out");
  }

  private String read(String path) throws IOException {
    return Files.readString(folder.resolve("out").resolve(path));
  }

  private List<String> theorems(Run run) {
    return run.json().get("modules").items().get(0).get("theorems").items().stream()
        .map(name -> name.text().replaceAll(".*\\.", ""))
        .toList();
  }

  @Test
  void writesAProjectThatHoldsAllItImports() throws IOException {
    Run run = export(TREE);

    assertThat(run.err(), run.status(), is(0));
    assertThat(run.out(), containsString("Estimate: "));
    assertThat(read("lakefile.toml"), containsString("warningAsError = true"));
    assertThat(imported("Results.lean"), greaterThan(10));
    assertThat(
        read("Results/ContractionNeedsPruning.lean"),
        allOf(
            containsString("def ρ : Rat := 13/20\n"),
            containsString("(vector [12/59, 96/295, 139/295])"),
            containsString("#print axioms attractor\n")));
  }

  /** Follows the imports, each of which must be a file of the project, and counts them. */
  private int imported(String path) throws IOException {
    int count = 0;
    for (String line : read(path).lines().filter(each -> each.startsWith("import ")).toList()) {
      count += 1 + imported(line.substring("import ".length()).replace('.', '/') + ".lean");
    }
    return count;
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "contraction-needs-pruning, budget_proper point_isDist point_fixed point_nonDegenerate converges attractor",
        "nobody-is-activated, point_isDist point_fixed point_degenerate converges attractor",
        "stable-point-beside-cycle, budget_proper no_attractor"
      })
  void statesTheSideFactsThatHold(String certificate, String rest) {
    Run run = export("counterexamples/attractors/" + certificate + ".json --json");

    assertThat(
        String.join(" ", theorems(run)),
        is("P0_stochastic P1_stochastic priority_injective " + rest));
  }

  @Test
  void raisesThePotentialUntilLeavingTheBetterClassDoesNotPay() throws IOException {
    Run.in(folder, "analyze " + OWN + "models/tempting-exit.yaml --certificate @exit.json");
    export("@exit.json");

    // Leaving earns 1 once, in place of the gain of 1/2.
    assertThat(
        read("Results/Exit.lean"),
        containsString("def potential : State → Rat := (vector [1/2, 0])"));
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "counterexamples/attractors/degenerate-with-unstable-piece.json, the method 'lyapunov'",
        "counterexamples/attractors/unstable-fixed-point.json, the method 'unstable-fixed-point'",
        "counterexamples/claims/value-iteration-is-idempotent.yaml, 'valueIteration' cannot",
        "specs/definitions/variance.yaml, the kind 'definitions'",
        "specs/vectors/slips.yaml, case skeleton/not-skeleton-strict",
        "specs/claims/budget.yaml, falsify --save",
        "specs/models/tenths.yaml, analyze --certificate"
      })
  void refusesByNameAndWritesNothing(String file, String named) {
    Run run = export(TREE + " " + file);

    assertThat(run.status(), is(2));
    assertThat(run.err(), allOf(containsString(file), containsString(named)));
    assertThat(Files.exists(folder.resolve("out")), is(false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "subject: discounted-mdp | discounted-mdp",
        "subject: mdp, episodes: stop | episodes",
        "subject: ugap, method: trapping | trapping",
        "subject: ugap, method: contraction, model: {classes: []} | classes"
      })
  void refusesOtherCertificatesBeforeItReadsThem(String fields, String named) throws IOException {
    Files.writeString(folder.resolve("other.yaml"), "{kind: certificate, " + fields + "}");

    assertThat(
        export("@other.yaml").err(),
        allOf(containsString("'" + named + "'"), containsString("cannot be exported")));
  }

  @Test
  void aPartialExportListsWhatItLeavesOut() throws IOException {
    Files.writeString(
        folder.resolve("mixed.yaml"),
        """
        kind: counterexample
        version: 1
        facts:
          - definition: rmabStep
            args: {P0: [[1]], P1: [[1]], policy: [[0.5, 0.25]], from: [0], to: [0]}
            exact: 0.75
            double: 0.75
        """);
    Run run = export("@mixed.yaml --partial --json");

    assertThat(theorems(run), is(List.of("fact_1_exact")));
    assertThat(run.json().get("refused").items().get(0).get("item").text(), is("fact 1 double"));
  }

  @Test
  void aFileThatFailsItsCheckIsAFinding() throws IOException {
    Files.writeString(
        folder.resolve("wrong.json"), Files.readString(Path.of(TREE)).replace("13/20", "1/2"));

    assertThat(export("@wrong.json --partial").status(), is(1));
    assertThat(Files.exists(folder.resolve("out")), is(false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lakefile.toml",
        "lakefile.lean",
        "lean-toolchain",
        "Exactrl/Sums.lean",
        "Results"
      })
  void leavesOtherPeoplesFilesAlone(String path) throws IOException {
    Path mine = folder.resolve("out").resolve(path);
    Files.createDirectories(mine.getParent());
    Files.writeString(mine, "mine\n");

    assertThat(export(TREE).status(), is(2));
    assertThat(Files.readString(mine), is("mine\n"));
    assertThat(Files.exists(folder.resolve("out/Results.lean")), is(false));
  }

  @ParameterizedTest
  @CsvSource({
    "export " + TREE + " --lean, Results.lean",
    "falsify specs/claims/budget.yaml --save, README.md"
  })
  void noPathLeadsAnOutputOverAUsersFile(String command, String output) throws IOException {
    Path mine = Files.createDirectory(folder.resolve("mine")).resolve(output);
    Files.writeString(mine, "mine\n");
    Files.createSymbolicLink(Files.createDirectory(folder.resolve("soft")).resolve(output), mine);
    Files.createLink(Files.createDirectory(folder.resolve("hard")).resolve(output), mine);
    Files.createSymbolicLink(folder.resolve("linked"), mine.getParent());
    Files.createSymbolicLink(folder.resolve("broken"), folder.resolve("missing"));

    for (String path : List.of("soft", "hard", "linked", "broken", "missing/../mine")) {
      Run run = Run.in(folder, command + " @" + path);
      assertThat(path, run.status(), is(2));
      assertThat("refused before the work", run.out(), is(""));
    }
    assertThat(Files.readString(mine), is("mine\n"));
  }

  @Test
  void aSecondExportTakesThePlaceOfTheFirst() throws IOException {
    export(TREE);

    assertThat(export("specs/vectors/map.yaml specs/vectors/map.yaml").status(), is(0));
    assertThat(
        read("Results.lean").lines().skip(1).toList(),
        is(List.of("import Results.Map", "import Results.Map_2")));
  }

  @Test
  void usersTextStaysInItsComment() throws IOException {
    assertThat(export(OWN + "language.yaml").status(), is(0));

    String module = read("Results/Language.lean");
    assertThat(module, containsString("-- case -/ \\u000a#eval 1 /- «»\ntheorem case_eval_1 "));
    assertThat(module, allOf(containsString("(«let'» : K)"), containsString("(«größe'» : K)")));
    module.lines().forEach(line -> assertThat(line, not(startsWith("#eval"))));
  }
}
