package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.hamcrest.Matchers.startsWith;
import static org.hamcrest.Matchers.stringContainsInOrder;

import exactrl.field.Fields;
import exactrl.io.Documents;
import exactrl.io.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzeBanditTest {
  private static final String PROVED = "specs/models/maintenance.yaml";
  private static final String REFUTED = "specs/models/seesaw.yaml";

  @TempDir
  @SuppressWarnings("NullAway.Init")
  Path folder;

  @Test
  void theVerdictComesFirstAndAllFitsAScreen() {
    for (String model : List.of(PROVED, REFUTED)) {
      Run run = Run.of("analyze", model, "--arms", "5");
      assertThat(run.status(), is(0));
      assertThat(
          run.out(),
          startsWith(
              model.equals(PROVED)
                  ? "UGAP proved for the Whittle policy:"
                  : "UGAP refuted for the given priority:"));
      assertThat(run.out().lines().count(), lessThanOrEqualTo(24L));
      assertThat(run.out().lines().map(String::length).toList(), everyItem(lessThanOrEqualTo(80)));
    }
  }

  @Test
  void aCertificateHoldsTheRescaledModelAndFailsWhenSpoilt() throws IOException {
    Path out = folder.resolve("proof.json");
    Node result =
        Run.of(
                "analyze",
                edited(PROVED, "[0.8, 0.2, 0, 0]", "[0.8, 0.2000001, 0, 0]"),
                "--json",
                "--certificate",
                out.toString())
            .json();
    assertThat(result.get("rescaledRows").items().get(0).get("row").text(), is("P0[0]"));
    assertThat(
        Documents.read(out).get("model").get("P0").matrix().row(0),
        is(Fields.EXACT.vectorOf("8000000/10000001", "2000001/10000001", "0", "0")));
    assertThat(Run.of("check", out.toString()).status(), is(0));
    Run flipped = Run.of("check", edited(out.toString(), "proved", "refuted"));
    assertThat(flipped.status(), is(1));
    Run changed =
        Run.of("check", edited(out.toString(), "\"alpha\":\"1/5\"", "\"alpha\":\"1/50\""));
    assertThat(changed.status(), is(1));
    Run newer = Run.of("check", edited(out.toString(), "\"version\": 1", "\"version\": 2"));
    assertThat(newer.status(), is(2));
    assertThat(newer.err(), containsString("reads version 1"));
  }

  @Test
  void aCertificateThatLostARowFailsThere() throws IOException {
    String stored = "counterexamples/attractors/degenerate-with-unstable-piece.json";
    Run run = Run.of("check", edited(stored, "[\"0\",\"1\",\"0\"],[\"1\",", "[\"1\","));
    assertThat(run.status(), is(1));
    assertThat(run.out(), containsString("P0"));
  }

  @Test
  void aCycleLosesRewardAgainstTheBound() {
    Node result = Run.of("analyze", REFUTED, "--json").json();
    Node cycle = result.get("cycles").items().get(0);
    assertThat(
        Fields.EXACT.add(cycle.get("reward").number(), cycle.get("loss").number()),
        is(result.get("lpBound").number()));
    assertThat(cycle.get("loss").number().signum(), greaterThanOrEqualTo(0));
  }

  @Test
  void tiesAreNamedAndCanBeBroken() throws IOException {
    String tied = edited(REFUTED, "[3, 2, 1]", "[3, 1, 1]");
    Run refused = Run.of("analyze", tied);
    assertThat(refused.status(), is(2));
    assertThat(refused.err(), stringContainsInOrder("priority", "[1, 2]", "--break-ties"));
    assertThat(
        Run.of("analyze", tied, "--break-ties").out(),
        containsString("lower state is served first"));
  }

  @Test
  void badInputIsRefusedByName() throws IOException {
    String shortRow = edited(PROVED, "[0, 0, 0.6, 0.4]", "[0, 0, 0.6, 0.2]");
    assertThat(Run.of("analyze", shortRow).err(), containsString(":7: P0[2]: sums to 4/5"));
    assertThat(Run.of("analyze", shortRow, "--normalize").status(), is(0));
    for (String option :
        List.of("--alpha=2", "--epsilon=0", "--budget=0", "--arms=0", "--discount=1", "--seed=1")) {
      Run run = Run.of("analyze", PROVED, option);
      assertThat(run.status(), is(2));
      assertThat(run.err(), startsWith("exactrl: " + option.replaceAll("=.*", ":")));
    }
    assertThat(Run.of("analyze").status(), is(2));
  }

  @Test
  void undecidedNamesTheBudgetAndWritesNoCertificate() {
    Path out = folder.resolve("none.json");
    Run run = Run.of("analyze", PROVED, "--budget", "1", "--certificate", out.toString());
    assertThat(run.status(), is(0));
    assertThat(run.out(), stringContainsInOrder("UGAP undecided", "Tried 1 word", "--budget"));
    assertThat(Files.exists(out), is(false));
  }

  @Test
  void withoutRewardsWhatNeedsThemIsNull() throws IOException {
    Node result =
        Run.of("analyze", edited(REFUTED, "R0: [0, 0, 0]\nR1: [1, 0, 0]\n", ""), "--json").json();
    assertThat(result.members().get("lpBound").kind(), is(Node.Kind.NULL));
    assertThat(
        result.get("cycles").items().get(0).members().get("reward").kind(), is(Node.Kind.NULL));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "P0: [[1]], P1: [[1]], alpha: 0.5",
        "P0: [[0, 1], [0, 1]], P1: [[0, 1], [1, 0]], alpha: 0",
        "P0: [[0, 1], [1, 0]], P1: [[0, 1], [0, 1]], alpha: 1"
      })
  void noPriorityIsNeededWhereItCannotMatter(String fields) throws IOException {
    Path file = Files.writeString(folder.resolve("bare.yaml"), "{kind: bandit, " + fields + "}");
    Node result = Run.of("analyze", file.toString(), "--json", "--arms", "2").json();
    assertThat(result.get("ugap").text(), is("proved"));
    assertThat(result.get("prioritySource").text(), is("arbitrary"));
  }

  @Test
  void aPartPastItsLimitIsNamedBesideTheOthers() {
    Node result = Run.of("analyze", PROVED, "--json", "--arms", "2000000").json();
    assertThat(result.get("ugap").text(), is("proved"));
    assertThat(result.get("omissions").items().get(0).get("part").text(), is("arms"));
  }

  @Test
  void aListOfSizesGivesAGapForEachAndCallsAnEstimateOne() {
    Node result = Run.of("analyze", PROVED, "--json", "--arms", "2,1000", "--steps", "1").json();
    List<Node> gaps = result.get("gaps").items();
    assertThat(gaps.get(0).get("method").text(), is("exact"));
    assertThat(gaps.get(1).get("method").text(), is("simulated"));
    assertThat(gaps.get(1).get("standardError").number().signum(), is(1));
    assertThat(result.get("finite").get("gap").text(), is(gaps.get(1).get("gap").text()));
    Run text = Run.of("analyze", PROVED, "--arms", "2", "--simulate", "--steps", "1");
    assertThat(text.out(), containsString("an estimate from 9,216 simulated steps"));
  }

  @Test
  void aSmallCensusIsDecided() {
    Node result = Run.of("analyze", "--census", "16", "--json").json();
    assertThat(result.get("proved").integer() + result.get("refuted").integer(), is(16));
    assertThat(result.get("families").items(), hasSize(8));
  }

  private String edited(String file, String from, String to) throws IOException {
    String text = Files.readString(Path.of(file));
    assertThat(text, containsString(from));
    return Files.writeString(
            Files.createTempFile(folder, "edited", ".yaml"), text.replace(from, to))
        .toString();
  }
}
