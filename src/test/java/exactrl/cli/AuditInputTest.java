package exactrl.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How {@code audit} tells what it was given. */
class AuditInputTest {
  private static final String TRACE =
      """
      {"states":1,"actions":2,"kind":"imed-trace"}
      {"state":0,"action":0,"reward":1,"next":0}
      {"state":0,"action":1,"reward":0,"next":0}
      {"state":0,"action":0,"reward":1,"next":0}
      """;
  private static final String BANDIT =
      "{kind: bandit, P0: [[1]], P1: [[1]], alpha: 0.5, priority: [1]}";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"run.jsonl, UTF-8", "run.json, UTF-16LE", "run.txt, UTF-16BE", "run.log, UTF-8"})
  void aTraceIsKnownByItsHeaderWhateverItsNameAndEncoding(String name, Charset charset)
      throws IOException {
    Path file = folder.resolve(name);
    Files.writeString(file, "\uFEFF" + TRACE.replace("\n", "\r\n"), charset);
    Run run = Run.of("audit", file.toString(), "--json");
    assertThat(run.err(), run.status(), is(0));
    assertThat(run.json().get("planned").integer(), is(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {TRACE, BANDIT})
  @DisabledOnOs(OS.WINDOWS)
  void aPipeIsReadOnce(String content) throws Exception {
    Path pipe = folder.resolve("pipe");
    assumeTrue(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor() == 0);
    FutureTask<Path> writer = new FutureTask<>(() -> Files.writeString(pipe, content, UTF_8));
    new Thread(writer).start();
    Run run = Run.of("audit", pipe.toString());
    writer.get();
    assertThat(run.err(), run.status(), is(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          matrix.csv | 0.5,0.5                | as in 'P0: matrix.csv'
          matrix.txt | 0.5 0.5                | as in 'P0: matrix.txt'
          model.yaml | kind: mdp              | goes to 'analyze'
          run.yaml   | kind: imed-trace       | header on line 1
          run.jsonl  | {"state":0,"action":0} | run.jsonl:1: the field 'kind' is missing
          """)
  void otherFilesAreRefusedWithWhatToDo(String name, String content, String message)
      throws IOException {
    Run run = Run.of("audit", Files.writeString(folder.resolve(name), content).toString());
    assertThat(run.status(), is(2));
    assertThat(run.err(), containsString(message));
  }

  @Test
  void anOptionThatWouldChangeNothingIsRefused() throws IOException {
    Path trace = Files.writeString(folder.resolve("run.jsonl"), TRACE);
    Path bandit = Files.writeString(folder.resolve("bandit.yaml"), BANDIT);
    assertThat(
        Run.of("audit", trace.toString(), "--steps", "2").err(),
        containsString("--steps: does not apply to a trace"));
    assertThat(
        Run.of("audit", bandit.toString(), "--variant", "kinf").err(),
        containsString("--variant: does not apply to a bandit"));
  }
}
