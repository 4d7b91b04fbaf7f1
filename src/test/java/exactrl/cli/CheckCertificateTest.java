package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.io.document.Node;
import exactrl.io.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCertificateTest {
  /** Every row is the same, so Φ is constant, and the Whittle indices are R1 − R0. */
  private static final String BANDIT =
      """
      {kind: bandit, name: flat, P0: [[0.25, 0.75], [0.25, 0.75]], P1: [[1/4, 3/4], [1/4, 3/4]],
       alpha: 0.4, R0: [0, 0], R1: [1, 2], priority: [3, 7]}
      """;

  private static final String MDP = "{kind: mdp, P: [[[1], [1]]], rewards: [[0.2, 0.7]]}";

  @TempDir Path folder;

  @Test
  void aCertificateSaysWhatItProves() throws IOException {
    certify(BANDIT);
    assertThat(
        run("check @proof.json").out(),
        containsString(
            "flat has a uniform global attractor, with 2 states, alpha 2/5 and priority [3, 7]"));
    Node result = run("check @proof.json --json").json().get("results").items().get(0);
    assertEquals("proved", result.get("verdict").text());
    assertThat(
        run("check @proof.json").out(),
        containsString("from step " + result.get("convergence").get("steps").text() + " on"));
    assertEquals("[1,0]", Json.line(result.get("priorityOrder")));
    certify(MDP);
    assertThat(run("check @proof.json").out(), containsString("1 state, gain 7/10 and policy [1]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          name: flat               | name: other  | 0 | it is about
          [3, 7]                   | [0, 1]       | 0 | it is about
          , priority: [3, 7]       | ''           | 0 | it is about
          alpha: 0.4,              | ''           | 0 | it is about
          [3, 7]                   | [7, 3]       | 1 | order of service is [0, 1] there
          [1, 2], priority: [3, 7] | [2, 1]       | 1 | order of service is [0, 1] there
          alpha: 0.4               | alpha: 0.5   | 1 | alpha is 1/2 there, and 2/5
          [0.25, 0.75]]            | [0.5, 0.5]]  | 1 | P0[1][0] is 1/2 there
          [[1/4, 3/4]              | [[1, 0]      | 1 | P1[0][0] is 1 there
          """)
  void aBanditMustHaveTheSameMap(String from, String to, int status, String message)
      throws IOException {
    certify(BANDIT);
    assertHeldAgainst(BANDIT.replace(from, to), status, message);
  }

  @Test
  void anMdpMustHaveTheSameRowsAndMeans() throws IOException {
    certify(MDP);
    assertHeldAgainst(MDP, 0, "it is about");
    assertHeldAgainst(MDP.replace("0.2", "0.9"), 1, "rewards[0][0] is 9/10 there");
    assertHeldAgainst("{kind: mdp, P: [[[1]]], rewards: [[0.7]]}", 1, "rows of P[0] is 1 there");
    assertHeldAgainst(BANDIT, 1, "that is a bandit");
  }

  @Test
  void aCertificateThatFailsHasNoVerdict() throws IOException {
    certify(BANDIT);
    Path proof = folder.resolve("proof.json");
    Files.writeString(proof, Files.readString(proof).replace("proved", "refuted"));
    Node result = run("check @proof.json --json").json().get("results").items().get(0);
    assertEquals("failed", result.get("verdict").text());
  }

  @Test
  void anUndecidedRunWithdrawsTheEarlierCertificate() throws IOException {
    certify(BANDIT);
    Run undecided =
        run("analyze specs/models/maintenance.yaml --budget 1 --certificate @proof.json");
    assertThat(undecided.err(), containsString("no verdict"));
    assertEquals("", Files.readString(folder.resolve("proof.json")));
    assertEquals(2, run("check @proof.json").status());
  }

  private void assertHeldAgainst(String model, int status, String message) throws IOException {
    Files.writeString(folder.resolve("model.yaml"), model);
    Run run = run("check @proof.json --model @model.yaml");
    assertThat(run.out() + run.err(), containsString(message));
    assertEquals(status, run.status());
  }

  private void certify(String model) throws IOException {
    Files.writeString(folder.resolve("model.yaml"), model);
    assertEquals("", run("analyze @model.yaml --certificate @proof.json").err());
  }

  private Run run(String command) {
    return Run.in(folder, command);
  }
}
