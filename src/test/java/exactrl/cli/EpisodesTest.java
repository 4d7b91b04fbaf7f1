package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.both;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;

import exactrl.io.document.Node;
import exactrl.io.json.Json;
import exactrl.io.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Terminal transitions and discounts. In state 0, action 0 ends the episode for 1/5, and action 1
 * walks to state 1. There action 0 ends it for 1 half of the time, and action 1 walks back.
 */
class EpisodesTest {
  private static final String TABLE =
      """
      state,action,probability,next_state,reward,terminated
      0,0,1,goal,0.2,True
      0,1,1,1,0,False
      1,0,0.5,0,1,True
      1,0,0.5,1,0,False
      1,1,1,0,0,False
      """;
  private static final String DUMP =
      """
      {"0": {"0": [[1.0, 0, 0.2, true]], "1": [[1.0, 1, 0, false]]},
       "1": {"0": [[0.5, 0, 1, true], [0.5, 1, 0, false]], "1": [[1.0, 0, 0, false]]}}
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeModels() throws IOException {
    write("table.csv", TABLE);
    write("done.txt", TABLE.replace("terminated", "Done").replace(',', ' '));
    write("bits.csv", TABLE.replace("True", "1.0").replace("False", "0"));
    write("dump.json", DUMP);
    write("strings.json", DUMP.replace("0, 1, true", "\"0\", 1, \"True\""));
    write(
        "lists.yaml",
        "kind: mdp\nP: " + DUMP.replaceAll("\"\\d\": ", "").replace('{', '[').replace('}', ']'));
    write("spread.yaml", "{kind: mdp, transitions: table.csv, start: [0.5, 0.5]}");
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private String field(String command, String name) {
    Run run = Run.in(folder, command + " --json");
    assertThat(run.err(), run.status(), is(0));
    return Json.line(run.json().get(name)).replace("\"", "");
  }

  /** v(1) = 1/2 + v(1)/4, and v(0) = v(1)/2. */
  @ParameterizedTest
  @ValueSource(
      strings = {"table.csv", "done.txt", "bits.csv", "dump.json", "strings.json", "lists.yaml"})
  void everyFormGivesTheSameValues(String file) {
    assertThat(field("analyze @" + file + " --discount 0.5", "value"), is("[1/3,2/3]"));
  }

  /**
   * An episode from state 0 pays 1 in 3 steps on average, and one from state 1 in 2. With restarts
   * and a discount, v(1) = 1/2 + (v(0) + v(1))/4, and v(0) = v(1)/2 = 1/5 + v(0)/2.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          table.csv --episodes stop | gain | [0,0]
          table.csv --episodes stop | value | [1,1]
          table.csv --episodes stop | policy | [1,0]
          table.csv --episodes stop | recurrentClasses | []
          table.csv --episodes restart | gain | [1/3,1/3]
          spread.yaml --episodes restart | gain | [2/5,2/5]
          table.csv --discount 0 | value | [1/5,1/2]
          table.csv --discount 0.5 --episodes restart | value | [2/5,4/5]
          table.csv --discount 0.5 --episodes restart | optimalActions | [[0,1],[0]]
          table.csv --discount 0.5 --digits 3 | value | [0.33333,0.66667]
          """)
  void eachRuleHasItsAnswer(String arguments, String name, String expected) {
    assertThat(field("analyze @" + arguments, name), is(expected));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--discount 0.5",
        "--episodes stop",
        "--episodes restart",
        "--discount 0.5 --episodes restart"
      })
  void aCertificateIsAboutItsModelAlone(String options) throws IOException {
    assertThat(
        Run.in(folder, "analyze @table.csv --certificate @c.json --html @p.html " + options)
            .status(),
        is(0));
    assertThat(field("check @c.json --model @lists.yaml", "results"), containsString("states:2"));
    write("other.csv", TABLE.replace("0,1,True", "1,1,False"));
    assertThat(Run.in(folder, "check @c.json --model @other.csv").status(), is(1));
    assertThat(Run.in(folder, "check @c.json --model @table.csv --discount 0.9").status(), is(1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "value":["1/3","2/3"] | "value":["1/3","3/4"] | 1 | misses the value
          "value":["1/3","2/3"] | "value":["1/3"] | 1 | one entry for each state
          [1,0],"value":["1/3" | [0,0],"value":["1/5" | 1 | action 1 beats the policy by 2/15
          "policy":[1,0] | "policy":[2,0] | 1 | no action 2
          "discount":"1/2" | "discount":"1" | 2 | below 1
          [["0","0","1"]]] | [["1","0","0"]]] | 2 | last state
          """)
  void aChangedCertificateFails(String from, String to, int status, String reason)
      throws IOException {
    Run.in(folder, "analyze @table.csv --discount 0.5 --certificate @c.json");
    write(
        "c.json",
        Files.readString(folder.resolve("c.json")).replaceAll("\\s", "").replace(from, to));
    Run run = Run.in(folder, "check @c.json");
    assertThat(run.out() + run.err(), containsString(reason));
    assertThat(run.status(), is(status));
  }

  @Test
  void learningRestartsEpisodesAndMarksThem() throws IOException {
    assertThat(
        field("learn @spread.yaml --episodes restart --steps 600 --trace @t.jsonl", "optimalGain"),
        is("2/5"));
    List<Node> steps =
        Files.readAllLines(folder.resolve("t.jsonl")).stream()
            .skip(1)
            .map(line -> JsonReader.parseLine("", 1, line))
            .toList();
    int gambles = 0;
    int wins = 0;
    for (int i = 1; i < steps.size(); i++) {
      boolean reset = steps.get(i).find("reset").isPresent();
      Node before = steps.get(i - 1);
      if (before.get("state").integer() == 1 && before.get("action").integer() == 0) {
        gambles++;
        wins += reset ? 1 : 0;
        assertThat(before.get("reward").number().isZero(), is(!reset));
      } else {
        assertThat(reset, is(before.get("action").integer() == 0));
      }
    }
    assertThat((double) wins / gambles, is(both(greaterThan(0.4)).and(lessThan(0.6))));
    assertThat(Run.in(folder, "audit @t.jsonl").status(), is(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          analyze @table.csv | | | --episodes restart
          learn @table.csv --steps 9 | | | --episodes restart
          analyze @dump.json --episodes restart | | | where an episode starts
          learn @table.csv --steps 9 --episodes stop | | | must 'restart'
          analyze @table.csv --discount 1 | | | --discount: is 1
          analyze @table.csv --discount 0.5 | 1,True | 1,yes | table.csv:4: 'terminated' is true
          analyze @table.csv --discount 0.5 | 1,True | 1, | table.csv:4: 'terminated' is true
          analyze @table.csv --discount 0.5 | 0.2,True | 0.2,False | 'goal' has no row
          analyze @table.csv --discount 0.5 | terminated | truncated | time limit
          analyze @table.csv --discount 0.5 | terminated | terminated,done | two columns
          analyze @dump.json --discount 0.5 | 0.2, true | 0.2 | has 3 entries
          analyze @dump.json --discount 0.5 | [[1.0, 1, 0, false]] | [] | has no outcome
          analyze @dump.json --discount 0.5 | [0.5, 0, | [0.4, 0, | state 1, action 0: sums to 9/10
          analyze @spread.yaml --discount 0.5 | 0.5] | 0.5, 0] | each of 2 states
          analyze @spread.yaml --discount 0.5 | 0.5] | 0.1] | start: sums to 3/5
          """)
  void badInputNamesItsCause(String command, String from, String to, String cause)
      throws IOException {
    String file = command.split("[ @]+", -1)[1];
    if (from != null) {
      write(file, Files.readString(folder.resolve(file)).replace(from, to));
    }
    Run run = Run.in(folder, command);
    assertThat(run.err(), containsString(cause));
    assertThat(run.status(), is(2));
  }
}
