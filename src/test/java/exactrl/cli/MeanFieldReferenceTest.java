package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;

import exactrl.io.BuiltIn;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "reference", matches = ".+")
class MeanFieldReferenceTest {
  private final Path reference = Path.of(System.getProperty("reference"));

  @Test
  void everyVectorPasses() {
    assertThat(
        Run.of("check", reference.resolve("vectors.json").toString()).out(),
        containsString("735 passed, 0 failed"));
  }

  @Test
  void everyBanditIsAuditedForAThousandSteps() {
    List<Path> bandits = BuiltIn.documentsUnder(reference.resolve("bandits"));
    assertThat(bandits, hasSize(14));
    for (Path bandit : bandits) {
      Run run = Run.of("audit", bandit.toString(), "--steps", "1000", "--json");
      assertThat(run.err(), is(""));
      assertThat(run.json().get("steps").integer(), is(1000));
    }
  }
}
