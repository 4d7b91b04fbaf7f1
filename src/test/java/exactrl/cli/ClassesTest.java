package exactrl.cli;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.oneOf;

import exactrl.field.Rationals;
import exactrl.io.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassesTest {
  /** An arm is next in state 1 with a chance that depends on its class and action alone. */
  private static final String CLASSES =
      """
      kind: bandit
      alpha: 1/8
      classes:
        - share: 1/4
          P0: [[1/2, 1/2], [1/2, 1/2]]
          P1: [[1/4, 3/4], [1/4, 3/4]]
          R0: [0, 4]
          R1: [0, 4]
        - share: 3/4
          P0: [[3/4, 1/4], [3/4, 1/4]]
          P1: [[1/2, 1/2], [1/2, 1/2]]
          R0: [0, 2]
          R1: [0, 2]
      """;

  private static final String PLAIN =
      """
      kind: bandit
      alpha: 1/8
      P0: [[1/2, 1/2, 0, 0], [1/2, 1/2, 0, 0], [0, 0, 3/4, 1/4], [0, 0, 3/4, 1/4]]
      P1: [[1/4, 3/4, 0, 0], [1/4, 3/4, 0, 0], [0, 0, 1/2, 1/2], [0, 0, 1/2, 1/2]]
      priority: [4, 3, 2, 1]
      """;

  @TempDir
  @SuppressWarnings("NullAway.Init")
  Path folder;

  @BeforeEach
  void writeModels() throws IOException {
    Files.writeString(folder.resolve("classes.yaml"), CLASSES);
    Files.writeString(folder.resolve("plain.yaml"), PLAIN);
  }

  /** At rest the classes earn 1/4·2 + 3/4·1/2, and an activation in the first adds 1. */
  @Test
  void theAnalysisKeepsTheShares() {
    Node result = Run.in(folder, "analyze @classes.yaml --json --arms 8,6").json();
    assertThat(result.get("ugap").text(), is("proved"));
    assertThat(result.get("classes").items().get(1).get("firstState").integer(), is(2));
    assertThat(result.get("whittle").vector(), is(EXACT.vectorOf("1", "1", "1/2", "1/2")));
    assertThat(result.get("lpBound").number(), is(Rationals.of(1, 1)));
    assertThat(
        result.get("fixedPoints").items().get(0).get("mass").vector(),
        is(EXACT.vectorOf("3/32", "5/32", "9/16", "3/16")));
    assertThat(result.get("gaps").items().get(0).get("gap").number(), is(EXACT.zero()));
    // Six arms have no budget, and round to two and four.
    assertThat(result.get("finite").get("classArms").vector(), is(EXACT.vectorOf("2", "4")));
    assertThat(result.get("finite").get("reward").number(), is(Rationals.of(6, 6)));
    assertThat(
        Run.in(folder, "analyze @classes.yaml --arms 6").out(),
        containsString("6 arms, [2, 4] by class,"));
  }

  @Test
  void groupsThatNoActionJoinsAreInTheHeadline() {
    String headline =
        Run.in(folder, "analyze @plain.yaml")
            .out()
            .split("\n  Checked", -1)[0]
            .replaceAll("\\s+", " ");
    assertThat(headline, containsString("2 groups that no action joins"));
    assertThat(headline, containsString("'classes'"));
    assertThat(
        Run.in(folder, "analyze @plain.yaml --json").json().get("groups").table(),
        is(EXACT.matrixOf("0 1", "2 3")));
    assertThat(Run.in(folder, "analyze @classes.yaml").out(), not(containsString("groups")));
  }

  @Test
  void aCertificateIsAboutItsOwnClassesAlone() throws IOException {
    Run.in(folder, "analyze @classes.yaml --certificate @classes.json");
    Run.in(folder, "analyze @plain.yaml --certificate @plain.json");
    Run own = Run.in(folder, "check @classes.json --model @classes.yaml");
    assertThat(own.status(), is(0));
    assertThat(own.out(), containsString("in classes of [2, 2] with the shares [0.25, 0.75]"));
    Files.writeString(
        folder.resolve("other.yaml"),
        CLASSES.replace("share: 1/4", "share: 1/2").replace("share: 3/4", "share: 1/2"));
    assertFails("check @classes.json --model @other.yaml", "the list of shares");
    assertFails("check @classes.json --model @plain.yaml", "states in each class");
    assertFails("check @plain.json --model @classes.yaml", "states in each class");
    String proof = Files.readString(folder.resolve("classes.json"));
    Files.writeString(
        folder.resolve("forged.json"),
        proof.replaceFirst("\"share\": ?\"1/4\"", "\"share\": \"0.2500001\""));
    assertFails("check @forged.json", "the shares do not sum to 1");
    assertThat(
        Run.in(folder, "export @classes.json --lean @lean").toString(),
        containsString("'classes'"));
  }

  @Test
  void orbitsStartFromTheShares() {
    // From [1/8, 1/8, 3/8, 3/8], the budget goes to state 0.
    Node step = Run.in(folder, "eval meanFieldMap @classes.yaml --steps 1 --json").json();
    assertThat(step.get("exact").vector(), is(EXACT.vectorOf("3/32", "5/32", "9/16", "3/16")));
    Node forever = Run.of("audit", "specs/models/two-fleets.yaml", "--forever", "--json").json();
    assertThat(forever.get("forever").get("verdict").text(), is(oneOf("proved", "horizon")));
    assertThat(
        Run.in(folder, "bound meanFieldMap @classes.yaml --over mass").err(),
        containsString("fix their shares"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          share: 1/4 | share: 0.24                          | classes: the shares sum to 99/100
          share: 1/4 | share: 0                             | :4: classes[0].share: is 0
          share: 1/4 | name: a                              | :4: classes[0]: the field 'share' is missing
          share: 1/4 | shar: 1/4                            | :4: classes[0].shar
          R1: [0, 4] | R1: [0, 4]~    priority: [1, 2]      | :10: classes[1]: priority: is missing, but class 0 has it
          R1: [0, 2] | R1: [0, 2, 3]                        | :13: classes[1].R1: has 3 entries
          [3/4, 1/4]] | [3/4, 1/2]]                         | :10: classes[1].P0[1]: sums to 5/4
          alpha: 1/8 | alpha: 1/8~mass: [1/4, 1/4, 1/4, 1/4] | :3: mass: gives 1/2 to class 0
          alpha: 1/8 | alpha: 1/8~priority: [1, 2, 3, 4]    | :3: priority: cannot stand beside 'classes'
          """)
  void badClassesAreRefusedAtTheirPlace(String good, String bad, String message)
      throws IOException {
    Files.writeString(folder.resolve("bad.yaml"), CLASSES.replace(good, bad.replace('~', '\n')));
    Run run = Run.in(folder, "analyze @bad.yaml");
    assertThat(run.status(), is(2));
    assertThat(run.err(), containsString(message));
  }

  private void assertFails(String command, String reason) {
    Run run = Run.in(folder, command);
    assertThat(run.status(), is(1));
    assertThat(run.out(), containsString(reason));
  }
}
