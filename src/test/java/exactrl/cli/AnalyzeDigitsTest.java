package exactrl.cli;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;
import static org.hamcrest.Matchers.matchesPattern;
import static org.hamcrest.Matchers.startsWith;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.enclosed.HardModels;
import exactrl.analysis.enclosed.HardModels.Kind;
import exactrl.field.Rationals;
import exactrl.io.BanditFile;
import exactrl.io.MdpFile;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import exactrl.mdp.Mdp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyzeDigitsTest {
  /** Enough, with 17-digit numbers, for enclosures to be tried. */
  private static final int STATES = 53;

  @TempDir
  @SuppressWarnings("NullAway.Init")
  Path folder;

  @Test
  void withDigitsEveryFractionIsANumberWithinThePromisedDistance() throws IOException {
    HardModels models = new HardModels(Kind.DENSE, 1, STATES);
    for (String file :
        List.of(
            write("bandit.json", BanditFile.toJson(models.bandit())),
            write("mdp.json", MdpFile.toJson(models.mdp())),
            "specs/models/seesaw.yaml",
            "specs/models/crossroads.yaml")) {
      Node exact = Run.of("analyze", file, "--json").json();
      assertThat(exact.find("digits").isPresent(), is(false));
      for (int digits : List.of(12, 40)) {
        Node rounded = Run.of("analyze", file, "--json", "--digits", "" + digits).json();
        assertThat(rounded.get("digits").integer(), is(digits));
        assertWithin(rounded, exact, digits);
      }
    }
  }

  @Test
  void tiesAndMoreDigitsThanEnclosuresHoldAreLeftToFractions() throws IOException {
    Mdp dense = new HardModels(Kind.DENSE, 2, STATES).mdp();
    Mdp tied =
        Mdp.of(
            dense.transitions().stream()
                .map(rows -> rows.above(dense.transitions().get(0)))
                .toList(),
            EXACT.matrix(
                Collections.nCopies(
                    STATES, EXACT.vector(2 * dense.actions(0), a -> Rationals.of(1, 3)))));
    assertThat(
        Run.of("analyze", write("tied.json", MdpFile.toJson(tied))).out(),
        startsWith("mdp: the optimal gain is 1/3 (~0.333333) in every state."));
    String file = write("dense.json", MdpFile.toJson(dense));
    assertThat(Run.of("analyze", file).out(), startsWith("mdp: the optimal gain is ~0."));
    assertWithin(
        Run.of("analyze", file, "--json", "--digits", "400").json(),
        Run.of("analyze", file, "--json").json(),
        400);
  }

  @Test
  void theIndicesAloneNeedNoAlpha() throws IOException {
    // Neither action changes the future, so an index is what activation adds to the reward.
    String file =
        Files.writeString(
                folder.resolve("arm.yaml"),
                "{kind: bandit, P0: [[.5, .5], [.1, .9]], P1: [[.5, .5], [.1, .9]], R0: [0, 1], R1: [1/3, 3]}")
            .toString();
    assertThat(
        Run.of("analyze", file, "--only", "indices").out(),
        matchesPattern("Indexable. Whittle indices:\n +state +index\n +0 +1/3\n +1 +2\n"));
    Node json = Run.of("analyze", file, "--only", "indices", "--digits", "2", "--json").json();
    assertThat(Json.line(json.get("whittle")), is("[0.3333,2.0]"));
    assertThat(json.get("indexability").text(), is("indexable"));
    assertThat(
        Run.of("analyze", file, "--only", "indices", "--arms", "3").err(),
        containsString("--arms: does not apply to --only indices"));
    assertThat(
        Run.of("analyze", file, "--only", "indices", "--digits", "0").err(),
        containsString("--digits: must be at least 1"));
  }

  private static void assertWithin(Node rounded, Node exact, int digits) {
    if (exact.kind() == Node.Kind.OBJECT) {
      Set<String> fields = new TreeSet<>(rounded.members().keySet());
      fields.remove("digits");
      assertThat(fields, is(exact.members().keySet()));
      exact
          .members()
          .forEach((name, member) -> assertWithin(rounded.members().get(name), member, digits));
    } else if (exact.kind() == Node.Kind.LIST) {
      assertThat(rounded.items(), hasSize(exact.items().size()));
      for (int i = 0; i < exact.items().size(); i++) {
        assertWithin(rounded.items().get(i), exact.items().get(i), digits);
      }
    } else if (exact.kind() == Node.Kind.STRING && exact.text().matches("-?\\d+(/\\d+)?")) {
      assertThat(rounded.kind(), is(Node.Kind.DECIMAL));
      BigRational distance =
          Rationals.parse("1e-" + digits)
              .multiply(EXACT.max(BigRational.ONE, exact.number().abs()));
      assertThat(rounded.number().subtract(exact.number()).abs(), lessThanOrEqualTo(distance));
    } else if (!rounded.place().endsWith("biasError")) {
      assertThat(rounded.place(), Json.line(rounded), is(Json.line(exact)));
    }
  }

  private String write(String name, JsonObject model) throws IOException {
    return Files.writeString(folder.resolve(name), Json.line(model)).toString();
  }
}
