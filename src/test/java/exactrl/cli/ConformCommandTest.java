package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.stringContainsInOrder;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import exactrl.io.document.Node;
import exactrl.io.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class ConformCommandTest {
  private static final boolean HAS_PYTHON = hasPython();

  /** Answers l1Norm rightly, but does something else first when the vector is [7]. */
  private static final String FAULTY =
      """
      import json, os, subprocess, sys, time
      from fractions import Fraction
      def helper():
          child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
          open(sys.argv[0] + ".pids", "w").write(f"{os.getpid()} {child.pid}")
      for line in sys.stdin:
          request = json.loads(line)
          id, vector = request["id"], request["args"]["vector"]
          if vector == ["7"]:
              %s
          print(json.dumps({"id": id, "value": str(sum(abs(Fraction(x)) for x in vector))}), flush=True)
      """;

  private static final String THREE_VECTORS =
      """
      kind: vectors
      cases:
        - {id: before, definition: l1Norm, args: {vector: [-2]}, value: 2}
        - {id: seven, definition: l1Norm, args: {vector: [7]}, value: 7}
        - {id: after, definition: l1Norm, args: {vector: []}, value: 0}
      """;

  @TempDir
  @SuppressWarnings("NullAway.Init")
  Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"exact", "double"})
  void serveConformsInBothFields(String field) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Run run =
        Run.of(
            "conform",
            "--field",
            field,
            "--timeout",
            "120",
            "--",
            java,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            classes,
            Main.class.getName(),
            "serve",
            "--field",
            field);
    assertThat(run.out(), containsString("Passed: of 17 definitions, 17 passed"));
    assertEquals(0, run.status());
  }

  @Test
  void theManualsAdapterPassesInBothFields() throws IOException {
    String adapter = script(manual("python"));
    for (Run run :
        List.of(
            Run.of("conform", "--cases", "50", "--", "python3", adapter),
            Run.of(
                "conform",
                "--cases",
                "50",
                "--field",
                "double",
                "--",
                "python3",
                adapter,
                "--double"))) {
      assertThat(run.out(), containsString("4 passed, 13 skipped"));
      assertEquals(0, run.status());
    }
  }

  @Test
  void theManualsSlipIsShrunkNamedSavedAndReplayed() throws Exception {
    String right = script(manual("python"));
    String wrong = script(manual("python").replace("ahead <= number", "ahead < number"));
    String saved = folder.resolve("failures.json").toString();
    Path xml = folder.resolve("results.xml");
    Run run =
        Run.of(
            "conform",
            "--only",
            "IsPriorityRegion,l1Norm",
            "--save",
            saved,
            "--junit",
            xml.toString(),
            "--",
            "python3",
            wrong);
    assertEquals(1, run.status());
    assertThat(run.out(), containsString(manual("text")));
    Element suite = parse(xml);
    assertEquals(
        List.of("2", "1", "1"),
        Stream.of("tests", "failures", "skipped").map(suite::getAttribute).toList());
    assertTrue(suite.getAttribute("time").matches("\\d+\\.\\d{3}"));
    assertEquals(0, Run.of("check", saved).status());
    assertEquals(0, Run.of("conform", "--replay", saved, "--", "python3", right).status());
    assertEquals(1, Run.of("conform", "--replay", saved, "--", "python3", wrong).status());
    Node failure =
        failure(
            Run.of(
                "conform",
                "--json",
                "--field",
                "double",
                "--only",
                "IsPriorityRegion",
                "--",
                "python3",
                wrong,
                "--double"));
    assertEquals("IsPriorityRegion", failure.get("definition").text());
    assertEquals(
        "{\"priority\":[0.0],\"alpha\":0.0,\"mass\":[1.0],\"state\":0}",
        Json.line(failure.get("args")));
    assertEquals(
        List.of(true, false),
        List.of(failure.get("expected").flag(), failure.get("actual").flag()));
    assertEquals("region-open-below", failure.get("likelyMistake").text());
  }

  @Test
  void theProperProfileSparesCodeThatPromisesNoMore() throws IOException {
    String adapter =
        script(
            manual("python")
                .replace(
                    "return sum((m[y]",
                    "assert len(set(nu)) == len(m) and min(m) >= 0 and sum(m) == 1; return sum((m[y]"));
    assertEquals(
        0,
        Run.of("conform", "--only", "meanFieldMap", "--profile", "proper", "--", "python3", adapter)
            .status());
    assertEquals(1, Run.of("conform", "--only", "meanFieldMap", "--", "python3", adapter).status());
  }

  @Test
  void supportingNothingDoesNotPass() throws Exception {
    Path xml = folder.resolve("results.xml");
    Run run =
        Run.of(
            "conform",
            "--only",
            "l1Norm",
            "--junit",
            xml.toString(),
            "--",
            "python3",
            script(manual("python")));
    assertEquals(1, run.status());
    assertThat(run.out(), containsString("nothing was supported"));
    assertEquals("1", parse(xml).getAttribute("failures"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          raise ValueError('no <sevens> & \\x01') | exited with status 1 without answering
          os.close(1); time.sleep(60)            | closed its output
          print('thinking...')                   | printed 'thinking...', which is no answer
          id += 1                                | wrong id, where 2 was due
          print(json.dumps({'id': id}))          | needs one of value, error and unsupported
          while True: print('x' * 9999, end='')  | flooded its output
          while True: print('y')                 | printed 'y'
          """)
  void aBreakdownIsReportedWithTheRequestAtFault(String misdeed, String reason) throws Exception {
    Path xml = folder.resolve("results.xml");
    Node failure = failure(faulty(script(FAULTY.formatted(misdeed)), "--junit", xml.toString()));
    assertEquals("{\"vector\":[\"7\"]}", Json.line(failure.get("args")));
    assertThat(failure.get("reason").text(), containsString(reason));
    assertThat(
        parse(xml).getTextContent(),
        stringContainsInOrder(
            "[\"7\"]", reason, misdeed.startsWith("raise") ? "no <sevens> & ?" : ""));
  }

  @Test
  void aNullValueIsWrong() throws IOException {
    String misdeed = "print(json.dumps({'id': id, 'value': None}), flush=True); continue";
    Node failure = failure(faulty(script(FAULTY.formatted(misdeed))));
    assertEquals("the value is null", failure.get("error").text());
  }

  @Test
  void aHangEndsTheRun() throws IOException {
    Node failure = failure(faulty(script("import time; time.sleep(60)"), "--timeout", "0.2"));
    assertEquals("vector before", failure.get("origin").text());
    assertThat(failure.get("reason").text(), containsString("no answer within 0.2 s"));
  }

  @Test
  void aBareNanIsAWrongValueAndAFullStderrStopsNothing() throws IOException {
    String misdeed =
        "sys.stderr.write('z' * 10**6); print(json.dumps({'id': id, 'value': float('nan')}), flush=True); continue";
    assertEquals("nan", failure(faulty(script(FAULTY.formatted(misdeed)))).get("actual").text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "helper()",
        "helper(); os._exit(3)",
        "helper(); print('noise', flush=True); time.sleep(60)"
      })
  void noProcessIsLeftBehind(String misdeed) throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/setsid")), "orphans are found on Linux only");
    String adapter = script(FAULTY.formatted(misdeed));
    faulty(adapter);
    for (String pid : List.of(Files.readString(Path.of(adapter + ".pids")).split(" ", -1))) {
      // A process that is dead but not yet reaped has no command.
      Optional<ProcessHandle> left = ProcessHandle.of(Long.parseLong(pid));
      for (int wait = 0; wait < 100 && left.flatMap(p -> p.info().command()).isPresent(); wait++) {
        TimeUnit.MILLISECONDS.sleep(50);
      }
      assertFalse(left.flatMap(p -> p.info().command()).isPresent(), pid);
    }
  }

  @Test
  void noShellReadsTheCommand() {
    Path mark = folder.resolve("mark");
    Run run = Run.of("conform", "--", "echo > " + mark);
    assertEquals(2, run.status());
    assertThat(run.err(), containsString("no shell is used"));
    assertFalse(Files.exists(mark));
  }

  @ParameterizedTest
  @CsvSource({
    "--only, l1norm, did you mean 'l1Norm'",
    "--cases, -1, cannot be negative",
    "--cases, 10001, the limit is",
    "--timeout, 0, at least",
    "--replay, missing.json, no such file"
  })
  void badOptionsAreRefusedBeforeAnythingStarts(String option, String value, String message) {
    Run run = Run.of("conform", option, value, "--", "no-such-program");
    assertEquals(2, run.status());
    assertThat(run.err(), containsString(message));
  }

  private Run faulty(String adapter, String... options) throws IOException {
    Path vectors = Files.writeString(folder.resolve("three.yaml"), THREE_VECTORS);
    return Run.of(
        Stream.of(
                List.of("conform", "--json", "--replay", vectors.toString()),
                List.of(options),
                List.of("--", "python3", adapter))
            .flatMap(List::stream)
            .toArray(String[]::new));
  }

  private static Node failure(Run run) {
    assertEquals(1, run.status(), run.err());
    return run.json().get("failures").items().get(0);
  }

  private static Element parse(Path xml) throws Exception {
    return DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(xml.toFile())
        .getDocumentElement();
  }

  private String script(String text) throws IOException {
    assumeTrue(HAS_PYTHON, "needs python3");
    return Files.writeString(Files.createTempFile(folder, "adapter", ".py"), text).toString();
  }

  private static String manual(String language) throws IOException {
    String page = Files.readString(Path.of("docs/conformance.md"));
    int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
    return page.substring(start, page.indexOf("```", start));
  }

  private static boolean hasPython() {
    try {
      return new ProcessBuilder("python3", "-c", "").start().waitFor() == 0;
    } catch (IOException | InterruptedException e) {
      return false;
    }
  }
}
