package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.endsWith;
import static org.hamcrest.Matchers.startsWith;
import static org.hamcrest.Matchers.stringContainsInOrder;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class OutputsTest {
  private static final String BANDIT =
      "{kind: bandit, P0: [[1]], P1: [[1]], alpha: 0.5, priority: [1]}";
  private static final String FAILURES =
      """
      {
        "kind": "vectors",
        "cases": [{"id": "a", "definition": "l1Norm", "args": {"vector": [-1]}, "value": 1}]
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"arm.yaml", "sub/../arm.yaml", "soft", "hard", "here/arm.yaml"})
  void anInputIsKnownUnderAnyName(String name) throws IOException {
    Path model = write("arm.yaml", BANDIT);
    Files.createDirectory(folder.resolve("sub"));
    Files.createSymbolicLink(folder.resolve("soft"), model);
    Files.createSymbolicLink(folder.resolve("here"), folder);
    Files.createLink(folder.resolve("hard"), model);
    assertRefused("is an input", run("analyze @arm.yaml --certificate @" + name));
    assertEquals(BANDIT, Files.readString(model));
  }

  @Test
  void aFileThatTheModelNamesIsAnInput() throws IOException {
    write("arm.yaml", BANDIT.replace("P0: [[1]]", "P0: rows.csv"));
    Path rows = write("rows.csv", "1\n");
    assertRefused("rows.csv", run("analyze @arm.yaml --html @rows.csv"));
    assertEquals("1\n", Files.readString(rows));
    write("rows.csv", "");
    assertRefused("is an input", run("analyze @arm.yaml --html @rows.csv"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--replay @f.json -- true", "-- cat @f.json", "-- true --in=@f.json"})
  void anInputOfTheOutputsOwnKindIsKept(String rest) throws IOException {
    Path failures = write("f.json", FAILURES);
    assertRefused("is an input", run("conform --save @f.json " + rest));
    assertEquals(FAILURES, Files.readString(failures));
  }

  @Test
  void twoOutputsCannotShareAFileThatDoesNotExistYet() throws IOException {
    write("arm.yaml", BANDIT);
    Files.createSymbolicLink(folder.resolve("link"), Path.of("out"));
    assertRefused("also written", run("analyze @arm.yaml --html @out --certificate @link"));
    assertFalse(Files.exists(folder.resolve("out")));
    assertEquals(0, run("analyze @arm.yaml --html /dev/null --certificate /dev/null").status());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "analyze @arm.yaml --html @out",
        "analyze @arm.yaml --certificate @out",
        "analyze @mdp.yaml --certificate @out",
        "learn @mdp.yaml --steps 2 --trace @out",
        "conform --only l1Norm --cases 0 --junit @out -- true",
        "conform --only l1Norm --cases 0 --save @out -- true"
      })
  void onlyAnEmptyFileOrTheSameKindIsReplaced(String command) throws IOException {
    write("arm.yaml", BANDIT);
    write("mdp.yaml", "{kind: mdp, P: [[[1]]], rewards: [[1]]}");
    Path out = write("out", BANDIT);
    assertRefused("exists and is not", run(command));
    assertEquals(BANDIT, Files.readString(out));

    Files.setPosixFilePermissions(write("out", ""), PosixFilePermissions.fromString("rw-rw----"));
    assertEquals("", run(command).err());
    Files.writeString(out, Files.readString(out) + "earlier");
    assertEquals("", run(command).err());
    assertThat(Files.readString(out), endsWith("\n"));
    assertEquals("rw-rw----", PosixFilePermissions.toString(Files.getPosixFilePermissions(out)));
  }

  @Test
  void aLinkIsWrittenThrough() throws IOException {
    write("arm.yaml", BANDIT);
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("page.html"));
    run("analyze @arm.yaml --html @link");
    assertTrue(Files.isSymbolicLink(link));
    assertThat(Files.readString(folder.resolve("page.html")), startsWith("<!DOCTYPE html>"));
  }

  @Test
  void aRedirectedStdoutKeepsAllThatIsWrittenToIt() throws Exception {
    Path model = write("arm.yaml", BANDIT);
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "analyze",
                model.toString(),
                "--certificate",
                "/dev/stdout")
            .redirectOutput(log.toFile())
            .start();
    assertEquals(0, process.waitFor());
    assertThat(Files.readString(log), startsWith("{\n  \"kind\": \"certificate\""));
    assertThat(Files.readString(log), endsWith("}\n" + run("analyze @arm.yaml").out()));
  }

  @Test
  void aFailedWriteToStdoutIsAFailure() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    StringWriter err = new StringWriter();
    String model = write("arm.yaml", BANDIT).toString();
    assertEquals(2, Main.run(new PrintWriter(closed), new PrintWriter(err), "analyze", model));
    assertThat(err.toString(), containsString("standard output"));
  }

  @Test
  void aWitnessOutlivesOtherClaimsOfAnyName() throws IOException {
    save("small", "x < 1");
    String first = Files.readString(folder.resolve("out/small.yaml"));
    save("large", "x > 1");
    save("small", "x < 2");
    save("small", "x < x + 1");
    save("large", "x > 1");
    assertEquals(first, Files.readString(folder.resolve("out/small.yaml")));
    try (Stream<Path> files = Files.list(folder.resolve("out"))) {
      assertEquals(4, files.count());
    }
    assertThat(
        Files.readString(folder.resolve("out/README.md")),
        stringContainsInOrder("(small.yaml)", "(large.yaml)", "(small-2.yaml)"));
  }

  private void save(String name, String conclusion) throws IOException {
    write(
        "claims.yaml",
        "{kind: claims, claims: [{name: %s, forall: {x: scalar}, show: %s}]}"
            .formatted(name, conclusion));
    assertEquals("", run("falsify @claims.yaml --no-proof --cases 50 --save @out").err());
  }

  private static void assertRefused(String reason, Run run) {
    assertEquals(new Run(2, "", run.err()), run);
    assertThat(run.err(), containsString(reason));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Run run(String command) {
    return Run.in(folder, command);
  }
}
