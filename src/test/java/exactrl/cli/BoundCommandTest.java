package exactrl.cli;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThan;

import exactrl.field.Doubles;
import exactrl.io.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundCommandTest {
  private static final String BANDIT = "specs/models/tenths.yaml";

  @Test
  void eachCoreGetsItsVerdict(@TempDir Path folder) throws IOException {
    String file =
        Files.writeString(
                folder.resolve("cores.fpcore"),
                """
                (FPCore sum (x) :pre (<= 1 x 2) (+ x 1))
                (FPCore pole (x) :pre (<= -1 x 1) (/ 1 x))
                (FPCore wave (x) (sin x))
                """)
            .toString();
    Run run = Run.of("bound", file, "--json");
    List<Node> bounds = run.json().get("bounds").items();
    assertThat(
        bounds.stream().map(each -> each.get("verdict").text()).toList(),
        is(List.of("bounded", "unbounded", "unsupported")));
    // Half an ULP of x, and half an ULP of the sum.
    assertThat(Doubles.nearest(bounds.get(0).get("upper").number()), is(3 * 0x1p-53));
    assertThat(bounds.get(2).get("reason").text(), containsString("sin"));
    assertThat(run.status(), is(0));
    Run limited = Run.of("bound", file, "--max-error", "1");
    assertThat(limited.out(), containsString("Not proved within 1.0: pole, wave."));
    assertThat(limited.status(), is(1));
  }

  @Test
  void aBadCoreSpoilsOnlyItself(@TempDir Path folder) throws IOException {
    String file =
        Files.writeString(
                folder.resolve("cores.fpcore"),
                """
                (FPCore typo (x) :pre (<= 1 x 2) (+ x y))
                (FPCore open (x) :pre (<= 1 x 2) (+ x 1)
                (FPCore early (x) :pre (<= 1 x 2) x) (+ x 1))
                (FPCore empty (x) :pre (<= 2 x 1) x)
                (FPCore sum (x) :pre (<= 1 x 2) (+ x 1))
                (FPcore (x) x)
                """)
            .toString();
    Run run = Run.of("bound", file, "--json", "--max-error", "0");
    assertThat(
        run.json().get("bounds").items().stream().map(each -> each.get("verdict").text()).toList(),
        is(List.of("invalid", "invalid", "invalid", "invalid", "bounded", "invalid")));
    assertThat(
        run.err().lines().toList(),
        contains(
            containsString("cores.fpcore:1: unknown name"),
            containsString("cores.fpcore:2: this '(' is never closed"),
            containsString("cores.fpcore:3: this ')' closes no"),
            containsString("empty has a value on no input"),
            containsString("cores.fpcore:6: expected (FPCore")));
    assertThat(run.status(), is(2));
  }

  @Test
  void theLimitDecidesTheExitStatus() {
    String roots = "specs/definitions/roots.fpcore";
    assertThat(Run.of("bound", roots, "--max-error", "1e-12").status(), is(0));
    assertThat(Run.of("bound", roots, "--max-error", "1e-13").status(), is(1));
  }

  @Test
  void aBanditsMassRangesOverTheDistributions() {
    Node bound =
        Run.of("bound", "meanFieldMap", BANDIT, "--over", "mass", "--json")
            .json()
            .get("bounds")
            .items()
            .get(0);
    assertThat(bound.get("witness").get("mass").vector().sum(), is(EXACT.one()));
    double ratio =
        Doubles.nearest(EXACT.divide(bound.get("upper").number(), bound.get("lower").number()));
    assertThat(ratio, lessThan(1.6));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          l1Norm                                                | --states: is needed
          l1Norm --states -1                                    | --states: must be at least 0
          meanFieldMap specs/models/tenths.yaml --over mas      | --over: unknown argument
          meanFieldMap specs/models/tenths.yaml --over mass --states 4 | the given arguments have 3
          rmabLaw --states 2                                    | policy: a policy cannot range
          specs/definitions/roots.fpcore --effort 0             | --effort: must be at least 1
          missing.fpcore                                        | no such file
          specs/definitions/roots.fpcore --states 2             | does not apply to FPCore
          specs/definitions/roots.fpcore --max-error -1         | must be at least 0
          """)
  void badInputIsRefused(String arguments, String message) {
    Run run = Run.of(("bound " + arguments).split(" "));
    assertThat(run.err(), containsString(message));
    assertThat(run.status(), is(2));
  }
}
