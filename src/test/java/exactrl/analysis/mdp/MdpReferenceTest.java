package exactrl.analysis.mdp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import exactrl.io.Documents;
import exactrl.io.MdpFile;
import exactrl.io.document.Node;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Optimal gains from an independent exact implementation. */
@EnabledIfSystemProperty(named = "reference", matches = ".+")
class MdpReferenceTest {
  @Test
  void everyGainComesOutExactly() {
    Path folder = Path.of(System.getProperty("reference"));
    Map<String, Node> gains =
        Documents.read(folder.resolve("answers.json")).get("mdpGains").members();
    assertFalse(gains.isEmpty());
    gains.forEach(
        (name, gain) ->
            assertEquals(
                Optional.of(gain.number()),
                MdpAnalysis.of(MdpFile.read(folder.resolve("mdps/" + name + ".json"))).commonGain(),
                name));
  }
}
