package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import exactrl.io.document.Node;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each piece of work here would take minutes at least, so no outcome depends on a race. */
class TimeoutTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyze --census 1000000",
        "analyze specs/models/tenths.yaml --arms 1000 --steps 100000000000",
        "learn specs/models/machine.yaml --steps 10000000000 --runs 9"
      })
  void endlessWorkStopsWithItsOwnStatus(String command) {
    Run run = run(command + " --timeout 0.2");
    assertThat(run.status(), is(Job.TIMED_OUT));
    assertThat(run.out() + run.err(), containsString("time ran out"));
  }

  @Test
  void filesThatWereNotCheckedAreNamedAndNoneFails() {
    Run run = run("check --json --timeout 0.001");
    assertThat(run.status(), is(Job.TIMED_OUT));
    Node result = run.json();
    assertThat(result.get("timedOut").flag(), is(true));
    assertThat(result.get("failed").integer(), is(0));
    assertThat(result.get("unfinished").items(), is(not(empty())));
  }

  @Test
  void workThatEndsInTimeIsUnchanged() {
    String command = "analyze specs/models/tenths.yaml --arms 3";
    assertThat(run(command + " --timeout 1e30"), is(run(command)));
  }

  @Test
  void aTimeThatIsNotPositiveIsRefused() {
    Stream.of("0", "-1", "NaN", "soon")
        .forEach(time -> assertThat(run("check --timeout=" + time).status(), is(Main.BAD_INPUT)));
  }

  private static Run run(String command) {
    return Run.of(command.split(" ", -1));
  }
}
