package exactrl.io;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import exactrl.InvalidInputException;
import exactrl.field.Rationals;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import exactrl.io.json.JsonReader;
import exactrl.linalg.StochasticRow.Rescaled;
import exactrl.mdp.Mdp;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MdpFileTest {
  @Test
  void readsEveryFormOfRewardAndWritesItBack() {
    Mdp mdp = MdpFile.read(Path.of("specs/models/machine.yaml"));
    assertEquals(EXACT.vectorOf("1/2", "3/10"), mdp.meanRewards(1));
    assertEquals(EXACT.vectorOf("1/10", "0"), mdp.meanRewards(2));
    Node written = JsonReader.parseLine("copy", 1, Json.line(MdpFile.toJson(mdp)));
    assertEquals(mdp, MdpFile.read(written, false));
  }

  @Test
  void aRowWithinAMillionthOfOneIsRescaledAndListed() {
    Mdp mdp = read("[[[0.333333, 0.666666]], [[0, 1]]]", "[[0], [1]]", false);
    assertEquals(EXACT.vectorOf("1/3", "2/3"), mdp.transition(0, 0));
    assertEquals(List.of(new Rescaled("P[0][0]", Rationals.parse("0.999999"))), mdp.rescaledRows());
  }

  @Test
  void normalizeAcceptsAnyPositiveSum() {
    Mdp mdp = read("[[[0.2, 0.6]], [[0, 1]]]", "[[0], [1]]", true);
    assertEquals(EXACT.vectorOf("1/4", "3/4"), mdp.transition(0, 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [[[0.2, 0.6]], [[0, 1]]] | [[0], [1]] | P[0][0]: sums to 4/5, not 1
          [[[0.3, 0.69]], [[0, 1]]] | [[0], [1]] | P[0][0]: sums to 99/100, not 1; normalizing divides each row by its sum
          [[[0.3, 0.69]], [[0, 2]]] | [[0], [1]] | P[1][0]: sums to 2, not 1
          [[[2, -1]], [[0, 1]]]    | [[0], [1]] | P[0][0]: entry 1 is -1, but a probability cannot be negative
          [[[1]], [[0, 1]]]        | [[0], [1]] | P[0][0]: has 1 entry, expected 2: one for each state of P
          []      | []       | P: has no state
          [[]]    | [[]]     | P[0]: has no action
          [[[1]]] | [[0, 1]] | rewards[0]: has 2 entries, expected 1: one for each action of P
          [[[1]]] | []       | rewards: has 0 entries, expected 1: one for each state of P
          [[[1]]] | [[{"bernoulli": 2}]] | rewards[0][0].bernoulli: is 2, but a probability lies between 0 and 1
          [[[1]]] | [[{"values": [0, 1], "probabilities": [1]}]] | rewards[0][0]: has 2 values but 1 probabilities
          [[[1]]] | [[{"values": [], "probabilities": []}]] | rewards[0][0].probabilities: sums to 0, not 1
          [[[1]]] | [[{"values": [0], "probabilities": [1], "next": [1]}]] | rewards[0][0].next: the states are 0 to 0
          [[[1]]] | [[{"values": [0], "probabilities": [1], "next": [0, 0]}]] | rewards[0][0]: has 1 values but 2 next states
          [[[1, 0]], [[1, 0]]] | [[0], [{"values": [0], "probabilities": [1], "next": [1]}]] | rewards[1][0].next: gives state 0 the probability 0, but P gives it 1
          [[[1]]] | [[0]], "start": 1 | start: is 1, but the states are 0 to 0
          """)
  void badModelsAreRefusedByPlace(String transitions, String rewards, String message) {
    assertEquals(
        "model:1: " + message,
        assertThrows(InvalidInputException.class, () -> read(transitions, rewards, false))
            .getMessage());
  }

  private static Mdp read(String transitions, String rewards, boolean normalize) {
    String text = "{\"kind\": \"mdp\", \"P\": " + transitions + ", \"rewards\": " + rewards + "}";
    return MdpFile.read(JsonReader.parseLine("model", 1, text), normalize);
  }
}
