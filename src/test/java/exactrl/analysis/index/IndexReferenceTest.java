package exactrl.analysis.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import exactrl.io.BanditFile;
import exactrl.io.Documents;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import exactrl.meanfield.Bandit;
import exactrl.report.IndexReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "reference", matches = ".+")
class IndexReferenceTest {
  @Test
  void indicesAndBoundsMatchTheReferenceAnswers() {
    Path folder = Path.of(System.getProperty("reference", ""));
    Map<String, Node> answers =
        Documents.read(folder.resolve("answers.json")).get("bandits").members();
    assertFalse(answers.isEmpty());
    answers.forEach(
        (name, answer) -> {
          Bandit bandit = BanditFile.read(folder.resolve("bandits").resolve(name + ".json"));
          IndexReport report =
              new IndexReport(IndexAnalysis.of(bandit, Optional.empty(), false), bandit.labels());
          for (String field : List.of("indexability", "whittle", "lpBound")) {
            assertEquals(
                Json.line(answer.members().get(field)),
                Json.line(report.json().members().get(field)),
                name + ": " + field);
          }
        });
  }
}
