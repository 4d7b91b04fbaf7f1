package exactrl.io;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import exactrl.InvalidInputException;
import exactrl.certificate.UgapChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UgapTrapsTest {
  private static final Path STORED = Path.of("counterexamples/attractors/trapped-in-boxes.json");

  @Test
  void theStoredProofHolds() {
    assertEquals(Optional.empty(), UgapChecker.check(UgapCertificateFile.read(STORED)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.2362019151    | 0.2             | traps[0].high[0]: is smaller than can be shown
          0.8113356434    | 0.9             | traps[0].low[10]: is larger than can be shown
          "step":16,      | "step":9,       | traps[1].
          "alpha":"1/6"   | "alpha":"1/7"   | traps[0].
          "period": 16    | "period": 1     | period: does not draw the orbits
          "steps": 110    | "steps": 109    | steps: the bound falls to epsilon only after 110
          "by":"pullback" | "by":"pulback"  | unknown argument 'pulback'
          "memory":8,     | ''              | memory
          "high":[        | "high":[0,      | traps[0].high
          """)
  void anEditIsNamed(String from, String to, String message, @TempDir Path folder)
      throws IOException {
    String text = Files.readString(STORED);
    assertNotEquals(text, text.replace(from, to));
    Path edited = Files.writeString(folder.resolve("proof.json"), text.replace(from, to));
    assertThat(complaint(edited), containsString(message));
  }

  private static String complaint(Path file) {
    try {
      return UgapChecker.check(UgapCertificateFile.read(file)).map(Object::toString).orElse("none");
    } catch (InvalidInputException damage) {
      return damage.getMessage();
    }
  }
}
