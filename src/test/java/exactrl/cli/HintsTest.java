package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.endsWith;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A hint survives the placing of its error in a file, and is worded as a flag. */
class HintsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          analyze         | kind: mdp, P: [[[0.99]]], rewards: [[0]] | not 1; --normalize divides each row by its sum
          learn --steps=1 | kind: mdp, P: [[[1]]], rewards: [[2]] | maxReward; --max-reward raises that
          analyze         | kind: bandit, P0: [[0.99]], P1: [[1]], alpha: 1, priority: [0] | not 1; --normalize divides each row by its sum
          audit           | kind: bandit, P0: [[0.99]], P1: [[1]], alpha: 1, R0: [0], R1: [1] | sums to 99/100, not 1
          audit           | kind: bandit, P0: [[1]], P1: [[1]] | is missing; give the field 'alpha', or --alpha
          analyze         | kind: bandit, P0: [[1, 0], [0, 1]], P1: [[1, 0], [0, 1]], alpha: 0.5, priority: [0, 0] | budget; --break-ties serves the lower state first
          """)
  void anErrorEndsInTheFlagThatMendsIt(String command, String fields, String ending)
      throws IOException {
    List<String> words = new ArrayList<>(List.of(command.split(" ")));
    words.add(Files.writeString(folder.resolve("model.yaml"), "{" + fields + "}").toString());
    Run refused = Run.of(words.toArray(String[]::new));
    assertEquals(2, refused.status());
    assertThat(refused.err().strip(), endsWith(ending));
  }
}
