package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;

import exactrl.io.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckFilesTest {
  private static final String VECTORS =
      "{kind: vectors, cases: [{id: a, definition: l1Norm, args: {vector: [1, -2]}, value: %s}]}";

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(folder.resolve("right.yaml"), VECTORS.formatted(3));
    Files.createDirectory(folder.resolve("more"));
    Files.writeString(folder.resolve("more/wrong.yaml"), VECTORS.formatted(4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{kind: [", "{name: no kind}", "{kind: bandit}", "{kind: vectors}"})
  void aBadFileHasItsOwnErrorAndTheOthersTheirResults(String text) throws IOException {
    Files.writeString(folder.resolve("bad.yaml"), text);

    Run run = Run.in(folder, "check @bad.yaml @absent.yaml @right.yaml @more --json");

    Node report = run.json();
    assertThat(run.status(), is(2));
    assertThat(report.get("passed").integer(), is(1));
    assertThat(report.get("failed").integer(), is(3));
    assertThat(report.get("unchecked").items().size(), is(2));
    assertThat(run.out(), allOf(containsString("no such file"), containsString("value is 3")));
    assertThat(run.err(), allOf(containsString("bad.yaml"), containsString("absent.yaml")));
  }

  @Test
  void aLoneBadFileHasNoReport() {
    Run run = Run.in(folder, "check @absent.yaml");

    assertThat(run.status(), is(2));
    assertThat(run.out(), is(""));
    assertThat(run.err(), containsString("absent.yaml: no such file"));
  }

  @Test
  void nothingBehindALinkIsPassedOver() throws IOException {
    Files.createSymbolicLink(folder.resolve("linked"), folder.resolve("more"));
    Files.createSymbolicLink(folder.resolve("more/loop"), folder.resolve("more"));
    assertThat(Run.in(folder, "check @right.yaml @linked").status(), is(1));

    Files.createSymbolicLink(folder.resolve("more/broken.json"), folder.resolve("absent.json"));
    assertThat(Run.in(folder, "check @more").err(), containsString("broken.json"));
  }
}
