package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code audit --forever} and {@code eval --digits}, as a user calls them. */
class LongOrbitCommandsTest {
  private static final String TENTHS = "specs/models/tenths.yaml";

  /** Its law tends to (2/3, 1/3), and its fractions pass their limit within 8,000 steps. */
  private static final String LONG_ROWS =
      """
      kind: bandit
      P0: &rows [[0.8999999999999999999999999999999999999999, 0.1000000000000000000000000000000000000001],
                 [0.2000000000000000000000000000000000000002, 0.7999999999999999999999999999999999999998]]
      P1: *rows
      priority: [1, 0]
      alpha: 0.5
      """;

  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void foreverGivesTheLastFlipAndKeepsTheStatus() {
    Run run = Run.of("audit", TENTHS, "--forever", "--json");
    assertThat(run.json().get("forever").get("verdict").text(), is("proved"));
    assertThat(run.json().get("forever").get("lastFlip").text(), is("0"));
    assertThat(run.status(), is(1));
    assertThat(Run.of("audit", TENTHS, "--forever").out(), containsString("after step 0, ever"));
  }

  @Test
  void aFlipPastTheStepsAskedForIsAFinding() throws IOException {
    // The first step brings 0.1 + 0.2 to a budget of 0.3.
    String late =
        file(
            "late.yaml",
            """
            kind: bandit
            P0: [[0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0], [0.1, 0.2, 0.7, 0]]
            P1: [[0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0]]
            priority: [4, 3, 2, 1]
            alpha: 0.3
            mass: [0, 0, 0, 1.3]
            """);
    assertThat(Run.of("audit", late, "--steps", "0").status(), is(0));
    Run run = Run.of("audit", late, "--steps", "0", "--forever");
    assertThat(run.out(), allOf(containsString("at step 1"), containsString("after step 1, ever")));
    assertThat(run.status(), is(1));
  }

  @Test
  void jsonHasDigitsOnlyPastTheLimitOfFractions() throws IOException {
    String model = file("long.yaml", LONG_ROWS);
    assertThat(
        Run.of("eval", "meanFieldMap", model, "--steps", "100", "--json").out(),
        allOf(not(containsString("digits")), containsString("/")));
    assertThat(
        Run.of("eval", "meanFieldMap", model, "--steps", "9000", "--json").out(),
        allOf(
            containsString("\"digits\": 12"),
            containsString("\"exact\": [ 0.66666666666667, 0.33333333333333 ]")));
    assertThat(
        Run.of("audit", model, "--steps", "9000", "--json").out(),
        containsString("\"digits\": 12"));
  }

  @Test
  void anOrbitHasAsManyDigitsAsAreAskedFor() throws IOException {
    assertThat(
        Run.of(
                "eval",
                "meanFieldMap",
                file("long.yaml", LONG_ROWS),
                "--steps",
                "9000",
                "--digits",
                "200")
            .out(),
        containsString("0." + "6".repeat(200)));
  }

  @Test
  void soHasAnIrrationalNumber() throws IOException {
    String root =
        file(
            "root.yaml",
            "{kind: definitions, definitions: [{name: root, args: {x: scalar}, value: sqrt(x)}]}");
    assertThat(
        Run.of("eval", "root", file("x.yaml", "x: 2"), "--define", root, "--digits", "45", "--json")
            .out(),
        containsString("\"exact\": 1.414213562373095048801688724209698078569671875"));
  }

  @Test
  void shortFractionsStayFractions() {
    assertThat(
        Run.of("eval", "meanFieldMap", TENTHS, "--steps", "2").out(), not(containsString("~")));
  }
}
