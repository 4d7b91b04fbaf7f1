package exactrl.learn;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.imed.TraceStep;
import exactrl.io.Documents;
import exactrl.io.MdpFile;
import exactrl.io.json.Json;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import exactrl.mdp.Reward;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * From either state, a step pays 1 and leads to 0, or pays 0 and leads to 1, with the chances 1/4
 * and 3/4.
 */
class JointDrawTest {
  private static final int STEPS = 2_000;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "transitions: [[0,0,0,1/4,1], [0,0,1,3/4,0], [1,0,1,1/2,0], [1,0,0,1/4,1], [1,0,1,1/4,0]]",
        "P: [[[1/4, 3/4]], [[1/4, 3/4]]], rewards: [[[1, 0]], [[1, 0]]]",
        "P: [&s [[[1/4, 0, 1, false], [3/4, 1, 0, false]]], *s]",
        "P: [&s [[[1/4, 1, 1, true], [3/4, 1, 0, false]]], *s]",
        "P: [&s [[[1/4, 0, 1, false], [3/4, 0, 0, true]]], *s], start: 1",
        "P: [&p [[1/4, 3/4]], *p], R: [&r [{values: [0, 1], probabilities: [3/4, 1/4], next: [1, 0]}], *r]"
      })
  void aRewardComesWithItsNextStateAlsoInAWrittenCopy(String fields) {
    Mdp mdp = read("{kind: mdp, " + fields + "}");
    for (Mdp model : List.of(mdp, read(Json.line(MdpFile.toJson(mdp))))) {
      Map<String, Long> seen = outcomes(model);
      assertEquals(List.of("0.0 to 1", "1.0 to 0"), seen.keySet().stream().sorted().toList());
      // Five standard deviations.
      assertEquals(0.25, (double) seen.get("1.0 to 0") / STEPS, 0.05);
    }
  }

  @Test
  void aTerminalRewardComesWithEachStart() {
    Mdp mdp =
        read(
            "{kind: mdp, P: [&s [[[1/2, 0, 1, true], [1/2, 1, 0, false]]], *s], start: [1/4, 3/4]}");
    assertEquals(
        List.of("0.0 to 1", "1.0 to 0", "1.0 to 1"),
        outcomes(mdp).keySet().stream().sorted().toList());
    assertEquals(
        new Reward(
            EXACT.vectorOf("1", "0", "1"), EXACT.vectorOf("1/8", "1/2", "3/8"), List.of(0, 1, 1)),
        read(Json.line(MdpFile.toJson(mdp))).reward(0, 0));
  }

  private static Mdp read(String text) {
    return MdpFile.read(Documents.parse("model", text), false, Optional.of(Episodes.Rule.RESTART));
  }

  private static Map<String, Long> outcomes(Mdp mdp) {
    List<TraceStep> steps = new ArrayList<>();
    Learner.of(Experiment.of(mdp, STEPS)).withTrace(0, steps::add).learn();
    return steps.stream()
        .collect(
            Collectors.groupingBy(
                step -> step.reward() + " to " + step.next(), Collectors.counting()));
  }
}
