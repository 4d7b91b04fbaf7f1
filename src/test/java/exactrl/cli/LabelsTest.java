package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.startsWith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Labels, axes and what was passed over, from the files to the report. */
class LabelsTest {
  @TempDir Path folder;

  /** Every arm is up a quarter of the time, and earns 8 there if it is active. */
  @Test
  void aBanditsFilesAreMatchedByLabel() throws IOException {
    String model = bandit("[0, 0]");
    Path page = folder.resolve("page.html");
    String text = Run.of("analyze", model, "--html", page.toString()).out();
    assertThat(text, containsString("LP bound: 2 per arm"));
    assertThat(text, containsString("serves [up, down]"));
    assertThat(text, containsString("Passed over: column 3 'note', the text on line 1 in "));
    assertThat(Files.readString(page), containsString("state up"));
    String json = json(model);
    assertThat(json, containsString("\"stateNames\":[\"down\",\"up\"]"));
    assertThat(json, containsString("\"parts\":[\"column3'note'\""));
  }

  @Test
  void aListWithoutLabelsCannotChooseBetweenTwoOrders() throws IOException {
    assertThat(Run.of("analyze", bandit("[0, 1]")).err(), containsString("out of order"));
  }

  @Test
  void anMdpsTablesAreMatchedByLabelAndFileName() throws IOException {
    write("stay.csv", ",a,b\na,1,0\nb,0,1");
    write("move.csv", ",b,a\nb,0,1\na,1,0");
    write("r.csv", ",move,stay\nb,0,5\na,0,1");
    String json =
        json(
            write(
                "m.yaml",
                "{kind: mdp, P: [stay.csv, move.csv], axes: action state next, R: r.csv}"));
    assertThat(json, containsString("\"gain\":[\"5\",\"5\"]"));
    assertThat(json, containsString("\"policy\":[1,0]"));
  }

  /** The best cycle pays 1 and then 5. The second state lacks the first action. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,0,0,1,2/0,1,1,1,1/1,1,0,1,5                      | 1 1
          1,1,1,1,2/1,2,2,1,1/2,2,1,1,5                      | 2 2
          low,rest,low,1,2/low,go,high,1,1/high,go,low,1,5   | high go
          """)
  void aLongTableKeepsItsOwnNames(String rows, String lastRow) throws IOException {
    String table = write("t.csv", rows.replace('/', '\n'));
    assertThat(
        Run.of("analyze", table).out().replaceAll(" +", " "),
        containsString("\n " + lastRow + " 2\n"));
    assertThat(json(table), containsString("\"gain\":[\"3\",\"3\"]"));
    assertThat(json(table), containsString("\"policy\":[1,1]"));
  }

  @Test
  void aRewardOfMinusInfinityTakesTheActionAway() throws IOException {
    String json = json(write("m.yaml", "{kind: mdp, P: [[[0], [1]]], R: [[-.inf, 4]]}"));
    assertThat(json, containsString("\"gain\":[\"4\"]"));
    assertThat(json, containsString("\"policy\":[1]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kind: bandit, P0: &p [[.9, .5], [.1, .5]], P1: *p, priority: [1, 2], alpha: .5 | its columns sum to 1
          kind: mdp, P: [[[.9, .5]], [[.1, .5]]], R: [[0], [1]] | 'axes: [next, action, state]'
          """)
  void aTransposedArrayIsNeverNormalized(String fields, String advice) throws IOException {
    String model = write("m.yaml", "{" + fields + "}");
    assertThat(Run.of("analyze", model).err(), not(containsString("--normalize")));
    assertThat(Run.of("analyze", model, "--normalize").err(), containsString(advice));
  }

  @Test
  void anAuditSaysFirstThatRowsAreNoDistributions() throws IOException {
    String model =
        write(
            "m.yaml",
            "{kind: bandit, P0: &p [[50, 50], [25, 75]], P1: *p, priority: [1, 2], alpha: .5}");
    assertThat(Run.of("audit", model, "--steps", "3").out(), startsWith("Not a Markov chain"));
  }

  @Test
  void aTraceWithoutStepsIsRefused() throws IOException {
    String trace =
        write("t.jsonl", "{\"kind\": \"imed-trace\", \"states\": 1, \"actions\": 1}\n\n");
    assertThat(Run.of("audit", trace).status(), is(2));
  }

  private String bandit(String passiveRewards) throws IOException {
    write("p0.csv", ",down,up\ndown,0.75,0.25\nup,0.75,0.25");
    write("p1.csv", ",up,down\nup,0.25,0.75\ndown,0.25,0.75");
    write("r1.csv", "state,reward,note\nup,8,sure\ndown,0,");
    return write(
        "m.yaml",
        "{kind: bandit, P0: p0.csv, P1: p1.csv, R1: r1.csv, alpha: 0.5, R0: "
            + passiveRewards
            + "}");
  }

  private static String json(String model) {
    return Run.of("analyze", model, "--json").out().replaceAll("\\s", "");
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }
}
