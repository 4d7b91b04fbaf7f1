package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.anEmptyMap;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import exactrl.io.Documents;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Runs recorded from statrl, against an independent exact audit of them. */
@EnabledIfSystemProperty(named = "reference", matches = ".+")
class TraceReferenceTest {
  @Test
  void findingsAreTheReferenceAnswers() {
    Path folder = Path.of(System.getProperty("reference"));
    Map<String, Node> traces =
        Documents.read(folder.resolve("answers.json")).get("traces").members();
    assertThat(traces, not(anEmptyMap()));
    traces.forEach(
        (name, answer) -> {
          String file = folder.resolve("traces").resolve(name + ".jsonl").toString();
          for (String variant : List.of("kinf", "statrl")) {
            Node audit = Run.of("audit", file, "--variant", variant, "--json").json();
            assertThat(name, audit.get("planned").integer(), is(answer.get("planned").integer()));
            assertThat(
                name,
                audit.get("wrongActions").items().size(),
                is(answer.get("wrongActions").get(variant).integer()));
            assertThat(
                name, Json.line(audit.get("brokenTies")), is(Json.line(answer.get("brokenTies"))));
            assertThat(name, audit.get("undecided").items(), empty());
            assertThat(name, audit.get("bestVariant").text(), is("statrl"));
          }
        });
  }
}
