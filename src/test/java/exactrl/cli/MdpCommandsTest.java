package exactrl.cli;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.io.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MdpCommandsTest {
  private static final String CROSSROADS = "specs/models/crossroads.yaml";
  private static final String MACHINE = "specs/models/machine.yaml";

  @TempDir Path folder;

  @Test
  void analyzeReportsAMultichainModel() {
    Node result = Run.of("analyze", CROSSROADS, "--json").json();
    // State 0 reaches the cycle, which pays 1/2 a step, two times in three.
    assertEquals(EXACT.vectorOf("2/5", "1/5", "1/2", "1/2"), result.get("gain").vector());
    assertEquals(
        List.of(1, 0, 0, 0), result.get("policy").items().stream().map(Node::integer).toList());
    String text = Run.of("analyze", CROSSROADS).out();
    assertThat(text, containsString("[2, 3] with period 2"));
    assertThat(text, containsString("does not settle in 3,000 sweeps"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "name"        | "source"          | 0 | 1 passed
          "2/5"         | "3/5"             | 1 | misses the gain equation
          "1/2", "0" ] ] | "0.5000001", "0" ] ] | 1 | P[0][1] does not sum to exactly 1
          "1/2", "0" ] ] | "0.9", "0" ] ] | 1 | P[0][1] does not sum to exactly 1
          "version": 1  | "version": 2      | 2 | version: is 2
          "witness"     | "witnes"          | 2 | did you mean 'witness'?
          """)
  void checkJudgesAnEditedCertificate(String before, String after, int status, String message)
      throws IOException {
    Path proof = folder.resolve("proof.json");
    assertEquals(0, Run.of("analyze", CROSSROADS, "--certificate", proof.toString()).status());
    assertThat(Files.readString(proof), containsString(before));
    Files.writeString(proof, Files.readString(proof).replace(before, after));
    Run check = Run.of("check", proof.toString());
    assertEquals(status, check.status());
    assertThat(check.out() + check.err(), containsString(message));
  }

  @ParameterizedTest
  @ValueSource(strings = {"analyze", "learn --steps=10"})
  void aRowThatIsNoDistributionIsRefusedUnlessNormalized(String command) throws IOException {
    List<String> words = new ArrayList<>(List.of(command.split(" ")));
    words.add(model("P:\n  - [[0, 1]]\n  - [[0.2, 0.6]]\nrewards: [[0], [1]]"));
    Run refused = Run.of(words.toArray(String[]::new));
    assertEquals(2, refused.status());
    assertThat(refused.err(), containsString("model.yaml:4: P[1][0]: sums to 4/5, not 1"));
    words.addAll(List.of("--normalize", "--json"));
    Run accepted = Run.of(words.toArray(String[]::new));
    Node row = accepted.json().get("rescaledRows").items().get(0);
    assertEquals(List.of("P[1][0]", "4/5"), List.of(row.get("row").text(), row.get("sum").text()));
  }

  @Test
  void learnLogsARunThatAuditAccepts() throws IOException {
    Path trace = folder.resolve("run.jsonl");
    Run learn =
        Run.of(
            "learn",
            MACHINE,
            "--steps=200",
            "--runs=3",
            "--trace=" + trace,
            "--trace-run=2",
            "--json");
    assertEquals(3, learn.json().get("regret").items().size());
    assertEquals(Run.of("learn", MACHINE, "--steps=200", "--runs=3", "--json").out(), learn.out());
    assertEquals(201, Files.readAllLines(trace).size());
    Node audit = Run.of("audit", trace.toString(), "--json").json();
    assertEquals("kinf", audit.get("bestVariant").text());
    assertEquals(List.of(), audit.get("wrongActions").items());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [[[1]]] | [[0]] | --runs=0         | --runs: must be at least 1
          [[[1]]] | [[0]] | --threads=0      | --threads: must be at least 1
          [[[1]]] | [[0]] | --variant=kinff  | --variant: unknown variant 'kinff'
          [[[1]]] | [[0]] | --max-reward=0.4 | --max-reward: must be at least 1/2
          [[[1]]] | [[0]] | --trace-run=0    | --trace-run: needs --trace
          [[[1]]] | [[2]] | --seed=1         | rewards[0][0]: can pay 2, which is above the agent's maxReward
          [[[1]]] | [[-1e400]] | --seed=1    | which no double holds
          [[[1, 0]], [[0, 1]]] | [[0], [1]] | --seed=1 | state 0 has 0 and state 1 has 1
          [[[0, 1]], [[0, 1], [1, 0]]] | [[0], [1, 0]] | --seed=1 | P[1]: the agent needs the same number
          """)
  void learnRefusesBadInputBeforeItStarts(
      String transitions, String rewards, String option, String message) throws IOException {
    Run run =
        Run.of(
            "learn",
            model("P: " + transitions + "\nrewards: " + rewards),
            "--steps=1000000000",
            option);
    assertEquals(2, run.status());
    assertThat(run.err(), containsString(message));
  }

  private String model(String fields) throws IOException {
    return Files.writeString(folder.resolve("model.yaml"), "kind: mdp\n" + fields).toString();
  }
}
