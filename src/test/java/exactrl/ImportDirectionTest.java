package exactrl;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A package uses only its own layer and the layers before it. */
class ImportDirectionTest {
  private static final Path SOURCES = Path.of("src/main/java/exactrl");
  private static final List<Set<String>> LAYERS =
      List.of(
          Set.of(""),
          Set.of("integer"),
          Set.of("enclosure", "numeral"),
          Set.of("logarithm"),
          Set.of("field"),
          Set.of("linalg", "shadow", "symbolic"),
          Set.of("meanfield", "mdp", "imed"),
          Set.of("certificate"),
          Set.of("analysis"),
          Set.of("catalog"),
          Set.of("cases", "expression"),
          Set.of("audit", "claim", "define", "conform", "learn"),
          Set.of("io"),
          Set.of("report", "check"),
          Set.of("cli", "testkit"));
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (?:static )?exactrl\\.([a-z]+)\\.");

  @Test
  void importsPointToEarlierLayers() throws IOException {
    List<String> violations = new ArrayList<>();
    int imports = 0;
    try (Stream<Path> walk = Files.walk(SOURCES)) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        Path relative = SOURCES.relativize(file);
        String from = relative.getNameCount() == 1 ? "" : relative.getName(0).toString();
        for (Matcher used = IMPORT.matcher(Files.readString(file)); used.find(); imports++) {
          if (layer(used.group(1)) > layer(from)) {
            violations.add(relative + " imports " + used.group(1));
          }
        }
      }
    }
    assertThat(imports, greaterThan(0));
    assertThat(violations, empty());
  }

  private static int layer(String name) {
    return IntStream.range(0, LAYERS.size())
        .filter(i -> LAYERS.get(i).contains(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("the package '" + name + "' has no layer"));
  }
}
