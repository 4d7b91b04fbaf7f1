package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;

import exactrl.io.document.Node;
import exactrl.io.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FalsifyCommandTest {
  private static final String TIES =
      """
      kind: claims
      claims:
        - name: ties
          forall: {priority: vector, mass: vector, alpha: scalar}
          assume:
            - IsDist(mass)
            - 0 < alpha < 1
          show: sum(x -> activateFraction(priority, alpha, mass, x)) <= alpha
      """;

  @TempDir Path folder;

  private String file(String text) throws IOException {
    return Files.writeString(folder.resolve("claims.yaml"), text).toString();
  }

  private static Node firstClaim(Run run) {
    return run.json().get("claims").items().get(0);
  }

  @Test
  void anUnexpectedWitnessIsAFinding() throws IOException {
    Run run = Run.of("falsify", file(TIES), "--json");
    Node claim = firstClaim(run);
    assertThat(run.status(), is(1));
    assertThat(claim.get("name").text(), is("ties"));
    assertThat(claim.get("verdict").text(), is("refuted"));
    assertThat(claim.get("size").integer(), is(2));
    assertThat(claim.get("minimal").flag(), is(true));
    assertThat(
        Json.line(claim.get("witness")),
        is("{\"priority\":[\"0\",\"0\"],\"mass\":[\"1/2\",\"1/2\"],\"alpha\":\"1/2\"}"));
    assertThat(Run.of("falsify", file(TIES + "    expect: refuted\n")).status(), is(0));
    assertThat(Run.of("check", file(TIES)).out(), containsString("expected holds, but refuted"));
  }

  @Test
  void checkNamesAClaimThatPassedWithoutAProof() throws IOException {
    String claims =
        file(
            """
            kind: claims
            claims:
              - {name: square, forall: {a: scalar}, show: a * a >= 0}
              - {name: root, forall: {v: vector}, scope: {proof: 1}, show: l1Norm(v) >= 0}
            """);
    Run run = Run.of("check", claims);
    assertThat(run.out(), containsString("not proved  " + claims + ": root\n  unrefuted"));
    assertThat(
        run.out(), containsString("2 passed, 0 failed. Of those that passed, 1 had no proof."));
    assertThat(Run.of("check", claims, "--json").json().get("unproved").items().size(), is(1));
  }

  @Test
  void aVerdictStatesItsScope() throws IOException {
    Run one = Run.of("falsify", file(TIES), "--max-size", "1");
    assertThat(one.out(), containsString("ties: proved for all reals with |S| <= 1"));
    assertThat(one.status(), is(0));
    Run none = Run.of("falsify", file(TIES), "--max-size", "0", "--json");
    assertThat(firstClaim(none).get("verdict").text(), is("vacuous"));
    assertThat(none.status(), is(1));
  }

  @Test
  void aWitnessInDoublesIsWrittenAsDoubles() throws IOException {
    String claims = file(TIES.replace("- IsDist(mass)", "- IsDist(mass) and distinct(priority)"));
    Node claim = firstClaim(Run.of("falsify", claims, "--field", "double", "--json"));
    assertThat(claim.get("verdict").text(), is("refuted"));
    assertThat(claim.get("exactVerdict").text(), is("proved"));
    assertThat(claim.get("witness").get("alpha").kind(), is(Node.Kind.DECIMAL));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "IsDist(mass); IsDist(mas); :6: claims[0].assume[0]: unknown name 'mas'",
        "mass: vector; mass: vectr; :4: claims[0].forall.mass: unknown type 'vectr'",
        "mass: vector; mass: jointState; :4: claims[0].forall.mass: this needs the number of arms",
        "mass: vector; not: vector; 'not' cannot be a name",
        "assume; asume; did you mean 'assume'?",
        "<= alpha; <=; :8: claims[0].show: syntax error",
        "name: ties; expect: true; unknown value 'true'",
        "name: ties; scope: {arms: -1}; scope.arms: must be at least 0",
        "kind: claims; kind: bandit; expected 'claims'"
      })
  void badInputNamesItsPlace(String good, String bad, String message) throws IOException {
    Run run = Run.of("falsify", file(TIES.replace(good, bad)));
    assertThat(run.err(), containsString(message));
    assertThat(run.status(), is(2));
    assertThat(run.out(), is(""));
  }

  @ParameterizedTest
  @CsvSource({
    "--max-size, -1",
    "--max-size, 33",
    "--threads, 0",
    "--effort, 0",
    "--definition, l1Norm"
  })
  void badOptionsAreRefused(String option, String value) throws IOException {
    Run run = Run.of("falsify", file(TIES), option + "=" + value);
    assertThat(run.err(), containsString(option));
    assertThat(run.status(), is(2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "size: 2; size: 2; 0; 1 passed",
        "[\"0\", \"0\"]; [0, 1]; 1; the conclusion holds",
        "alpha: \"1/2\"; alpha: -1; 1; does not satisfy the hypotheses",
        "size: 2; size: 1; 1; at these sizes",
        "version: 1; version: 2; 2; reads version 1"
      })
  void aSavedWitnessIsReplayed(String saved, String changed, int status, String message)
      throws IOException {
    Path out = folder.resolve("out");
    Run.of("falsify", file(TIES), "--save", out.toString());
    Run run =
        Run.of("check", file(Files.readString(out.resolve("ties.yaml")).replace(saved, changed)));
    assertThat(run.out() + run.err(), containsString(message));
    assertThat(run.status(), is(status));
  }

  @Test
  void savingKeepsEveryOtherFile() throws IOException {
    Path out = Files.createDirectory(folder.resolve("out"));
    Path notes = Files.writeString(out.resolve("notes.yaml"), "mine");
    Run.of("falsify", file(TIES), "--save", out.toString());
    Run.of("falsify", file(TIES.replace("name: ties", "name: ../Up")), "--save", out.toString());
    assertThat(Files.exists(out.resolve("ties.yaml")), is(true));
    assertThat(Files.exists(out.resolve("up.yaml")), is(true));
    Run clash =
        Run.of(
            "falsify", file(TIES.replace("name: ties", "name: notes")), "--save", out.toString());
    assertThat(clash.status(), is(2));
    assertThat(Files.readString(notes), is("mine"));
  }

  @Test
  void aFlippedDecisionIsAFinding() {
    Run run =
        Run.of("falsify", "--definition", "IsNonDegenerateMeanField", "--cases", "1000", "--json");
    Node flip = run.json().get("flip");
    assertThat(flip.get("double").flag(), is(!flip.get("exact").flag()));
    assertThat(run.status(), is(1));
  }

  @Test
  void withoutZ3NothingIsProved() throws Exception {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    String[] args = {"falsify", file(TIES), "--max-size", "1"};
    Object status =
        new WithoutZ3()
            .loadClass(Main.class.getName())
            .getMethod("run", PrintWriter.class, PrintWriter.class, String[].class)
            .invoke(null, out, out, args);
    assertThat(text.toString(), containsString("ties: unrefuted"));
    assertThat(text.toString(), containsString("Z3 did not load"));
    assertThat(status, is(1));
  }

  /** Loads the product afresh, on a class path that lacks Z3. */
  private static final class WithoutZ3 extends ClassLoader {
    WithoutZ3() {
      super(Main.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (name.startsWith("com.microsoft.z3.")) {
        throw new ClassNotFoundException(name);
      }
      if (!name.startsWith("exactrl.") || findLoadedClass(name) != null) {
        return super.loadClass(name, resolve);
      }
      try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] code = in.readAllBytes();
        return defineClass(name, code, 0, code.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
