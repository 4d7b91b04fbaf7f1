package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;

import exactrl.io.BuiltIn;
import exactrl.io.Documents;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Every reference bandit is decided with a certificate, and matches its answer if it has one. */
@EnabledIfSystemProperty(named = "reference", matches = ".+")
class BanditReferenceTest {
  @TestFactory
  Stream<DynamicTest> bandits(@TempDir Path folder) {
    Path reference = Path.of(System.getProperty("reference"));
    Map<String, Node> answers =
        Documents.read(reference.resolve("answers.json")).get("bandits").members();
    List<Path> files = BuiltIn.documentsUnder(reference.resolve("bandits"));
    assertThat(
        files.stream().map(BanditReferenceTest::name).toList(),
        hasItems(answers.keySet().toArray(String[]::new)));
    return files.stream()
        .map(
            file ->
                DynamicTest.dynamicTest(
                    name(file),
                    () -> {
                      String certificate = folder.resolve(name(file) + ".json").toString();
                      Node result =
                          Run.of("analyze", file.toString(), "--json", "--certificate", certificate)
                              .json();
                      assertThat(Run.of("check", certificate).status(), is(0));
                      Node answer = answers.get(name(file));
                      if (answer != null) {
                        compare(answer, result);
                      }
                    }));
  }

  private static void compare(Node answer, Node result) {
    answer
        .members()
        .forEach(
            (key, expected) -> {
              if (!expected.kind().equals(Node.Kind.STRING)
                  || !expected.text().equals("undecided")) {
                holds(expected, result.members().getOrDefault(key, result));
              }
            });
  }

  /** Equal, but that an object may have more fields than are expected. */
  private static void holds(Node expected, Node actual) {
    switch (expected.kind()) {
      case OBJECT ->
          expected
              .members()
              .forEach((key, value) -> holds(value, actual.members().getOrDefault(key, actual)));
      case LIST -> {
        assertThat(expected.place(), actual.items(), hasSize(expected.items().size()));
        for (int i = 0; i < expected.items().size(); i++) {
          holds(expected.items().get(i), actual.items().get(i));
        }
      }
      default -> assertThat(expected.place(), Json.line(actual), is(Json.line(expected)));
    }
  }

  private static String name(Path file) {
    return file.getFileName().toString().replace(".json", "");
  }
}
