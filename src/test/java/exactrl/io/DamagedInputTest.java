package exactrl.io;

import static exactrl.io.Samples.doubles;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.matchesPattern;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.startsWith;

import exactrl.InvalidInputException;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is done to a file, reading it gives a value, or an error that names a file. */
class DamagedInputTest {
  private static final int TRIES = Integer.getInteger("damage.tries", 300);
  private static final List<String> DEBRIS =
      List.of(
          "[",
          "]",
          "{",
          "}",
          ",",
          ";",
          ":",
          "\"",
          "'",
          " ",
          "\t",
          "\n",
          "\r",
          "#",
          "-",
          ".",
          "...",
          "e",
          "0",
          "1",
          "/",
          "\\",
          "\\U",
          "*a",
          "&a ",
          "!",
          "|",
          "%",
          "\0",
          "\u00ff",
          "9999999999",
          "null",
          "[]",
          "Total",
          "(",
          ")",
          "=");

  @TempDir Path folder;

  @Test
  void documents() throws IOException {
    damage(
        "m.json",
        "{\"kind\": \"bandit\", \"P0\": [[0.5, \"1/2\"], [0, 1e0]], \"P1\": \"[1 0; 0 1]\", \"alpha\": 0.1}",
        BanditFile::read);
    damage(
        "m.yaml",
        "kind: bandit\nP0:\n- &a [.5, 1/2]\n- *a\nP1: |\n  array([[1, 0],\n  [0, 1]])\nalpha: \"1\"\nmass: [1 0]",
        BanditFile::read);
  }

  @Test
  void mdps() throws IOException {
    damage(
        "m.csv",
        "Title\n,s,a,next,p,r\n0,0,0,1,1,0.5\n1,1,0,0,0.5,1\n2,1,0,0,0.5,2\n",
        MdpFile::read);
    damage("m.yaml", "kind: mdp\ntransitions: [[0, 0, 0, 1, 0], [0, 1, 0, 1, 2]]", MdpFile::read);
    damage(
        "m.yaml",
        "kind: mdp\nP: '[[[1 0] [0 1]]]'\nrewards: '[[[1 2] [3 4]]]'\naxes: action state next",
        MdpFile::read);
    damage(
        "m.yaml",
        "kind: mdp\nP: ['[1 0; 0 1]']\nrewards: [[1, 2]]\nrewardAxes: action state",
        MdpFile::read);
  }

  @Test
  void arrayFiles() throws IOException {
    Map<String, String> samples =
        Map.of(
            "a.csv", "Title\n,0,1\n0,0.5,0.5\n1,\"0.1\",0.9\n",
            "a.tsv", "a;b\n0,5;1\n",
            "a.txt", "  0 1\n0 1.000000000000000056e-01 2\n1 3 4\n",
            "a.npy", new String(doubles("(2, 1)", 0.1, 1), ISO_8859_1));
    for (Map.Entry<String, String> sample : samples.entrySet()) {
      Node field = Samples.model(folder, "x: " + sample.getKey()).get("x");
      damage(sample.getKey(), sample.getValue(), file -> field.matrix());
      damage(sample.getKey(), sample.getValue(), file -> field.vector());
    }
  }

  @Test
  void archives() throws IOException {
    byte[] one = doubles("(1, 1)", 1);
    byte[] archive = Samples.npz(Map.of("P0", one, "P1", one, "alpha", doubles("()", 0.5)));
    damage("m.npz", new String(archive, ISO_8859_1), BanditFile::read);
  }

  private void damage(String name, String bytes, Consumer<Path> reader) throws IOException {
    SplittableRandom random = new SplittableRandom(bytes.length());
    for (int i = 0; i < TRIES; i++) {
      StringBuilder damaged = new StringBuilder(bytes);
      for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
        int at = random.nextInt(damaged.length() + 1);
        String debris = random.nextInt(3) == 0 ? "" : DEBRIS.get(random.nextInt(DEBRIS.size()));
        int lost = random.nextBoolean() ? debris.length() : random.nextInt(8);
        damaged.replace(at, at + lost, debris);
      }
      Path file = Files.writeString(folder.resolve(name), damaged, ISO_8859_1);
      try {
        reader.accept(file);
      } catch (InvalidInputException e) {
        assertThat(damaged.toString(), e.getMessage(), startsWith(folder.toString()));
        assertThat(
            e.reason(), not(matchesPattern("(?s)null|.*(Feature|Exception|java\\.|Source:).*")));
      } catch (RuntimeException e) {
        throw new AssertionError("crashed on " + Json.line(damaged.toString()), e);
      }
    }
  }
}
