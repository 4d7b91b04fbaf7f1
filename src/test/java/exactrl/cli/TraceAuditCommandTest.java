package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;

import exactrl.imed.Settings;
import exactrl.imed.TraceStep;
import exactrl.imed.Variant;
import exactrl.imed.Worlds;
import exactrl.io.OutputFiles;
import exactrl.io.TraceWriter;
import exactrl.io.document.Node;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceAuditCommandTest {
  private static final String START =
      """
      {"kind":"imed-trace","states":1,"actions":2,"maxReward":0.5}
      {"state":0,"action":0,"reward":0.5,"next":0}
      """;

  @Test
  void aWrittenTraceIsJudgedAsItsHeadersVariant(@TempDir Path folder) {
    Settings<Double> settings = Worlds.COINS.settings().withVariant(Variant.STATRL);
    Path file = folder.resolve("run.jsonl");
    OutputFiles.write(
        file,
        out -> Worlds.COINS.log(settings, 200, 1).forEach(new TraceWriter(out, settings, "")));
    assertThat(Run.of("audit", file.toString()).status(), is(0));
    Run other = Run.of("audit", file.toString(), "--variant", "kinf", "--json");
    assertThat(other.status(), is(1));
    assertThat(other.json().get("bestVariant").text(), is("statrl"));
  }

  @Test
  void pythonsInfinityIsReadAndWhatIsMissingIsSaid(@TempDir Path folder) {
    Run run =
        audit(
            folder,
            START
                + """
                {"state":0,"action":1,"reward":0,"next":0}
                {"state":0,"action":0,"reward":0,"next":0,"phi":null,"index":[0.0,Infinity]}

                """);
    assertThat(run.err(), run.status(), is(0));
    assertThat(run.out(), containsString("no phi is logged at 1 planned step"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"state":0,"action":1,"rew                                | the line is truncated
          {"state":0,"action":2,"reward":0,"next":0}                | action: is 2, expected 0 to 1
          {"state":0,"action":1,"reward":0,"next":99999999999}      | next: '99999999999' is out of range
          {"state":0,"action":1,"reward":NaN,"next":0}              | reward: must be a finite number
          {"state":0,"action":1,"reward":0.6,"next":0}              | reward: is above maxReward
          {"state":0.0,"action":1,"reward":0,"next":0}              | state: expected an integer
          {"state":0,"action":1,"next":0}                           | the field 'reward' is missing
          {"state":0,"action":1,"reward":0,"next":0,"reset":1}      | reset: expected true or false
          {"state":0,"state":0}                                     | state: is given twice
          {"state":0,"action":1,"reward":0,"next":0,"phi":[0,0]}    | phi: has 2 entries, expected 1
          {"state":0,"action":1,"reward":0,"next":0,"phi":[NaN]}    | phi: is not finite
          {"state":0,"action":1,"reward":0,"next":0,"indx":[0,0]}   | unknown field 'indx'; did you mean 'index'
          {"state":0,"action":1,"reward":0,"next":0} {}             | expected one step on a line
          """)
  void aBadStepIsNamedByItsLine(String line, String reason, @TempDir Path folder) {
    Run run = audit(folder, START + line);
    assertThat(run.status(), is(2));
    assertThat(run.err(), containsString("run.jsonl:3: " + reason));
  }

  @Test
  void aStateMustFollowThePreviousNext(@TempDir Path folder) {
    String twoStates = START.replace("\"states\":1", "\"states\":2");
    assertThat(
        audit(folder, twoStates + "{\"state\":1,\"action\":0,\"reward\":0,\"next\":0}").err(),
        containsString(
            "run.jsonl:3: state: is 1, but the previous step's next is 0; if a new episode starts here, add \"reset\": true"));
  }

  @Test
  void anEpisodeStartsAnywhereAndKeepsTheStatistics(@TempDir Path folder) {
    Settings<Double> settings = Worlds.COINS.settings();
    Path file = folder.resolve("run.jsonl");
    List<TraceStep> log = List.of(TraceStep.of(0, 0, 1, 1), TraceStep.of(0, 0, 1, 1).afterReset());
    OutputFiles.write(file, out -> log.forEach(new TraceWriter(out, settings, "")));
    // Action 1 is still untried, and action 0 no longer is.
    Run run = Run.of("audit", file.toString(), "--json");
    assertThat(run.json().get("wrongActions").items().get(0).integer(), is(2));
  }

  @Test
  void aFragileStepIsShownAndFailsOnlyWhenStrict(@TempDir Path folder) {
    Run run =
        audit(
            folder,
            """
            {"kind":"imed-trace","states":1,"actions":2}
            {"state":0,"action":0,"reward":1e-40,"next":0}
            {"state":0,"action":1,"reward":0,"next":0}
            {"state":0,"action":1,"reward":0,"next":0,"index":[0,0]}
            """);
    assertThat(run.status(), is(0));
    assertThat(run.out(), containsString("but for 1 fragile step"));
    Run strict = Run.of("audit", folder.resolve("run.jsonl").toString(), "--strict", "--json");
    assertThat(strict.status(), is(1));
    assertThat(strict.json().get("fragile").items().get(0).integer(), is(3));
    Node example = strict.json().get("examples").items().get(0);
    assertThat(example.get("mu").text(), is("0.25"));
    assertThat(example.get("logged").get("leaders").items().size(), is(2));
    assertThat(example.get("expected").get("leaders").items().size(), is(1));
  }

  private static Run audit(Path folder, String text) {
    Path file = folder.resolve("run.jsonl");
    OutputFiles.write(file, text);
    return Run.of("audit", file.toString());
  }
}
