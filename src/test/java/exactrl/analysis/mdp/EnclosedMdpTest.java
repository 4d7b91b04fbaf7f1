package exactrl.analysis.mdp;

import static exactrl.analysis.enclosed.HardModels.PRECISIONS;
import static exactrl.analysis.enclosed.HardModels.assertHolds;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import exactrl.analysis.enclosed.HardModels;
import exactrl.analysis.enclosed.HardModels.Kind;
import exactrl.analysis.enclosed.Precision;
import exactrl.mdp.Mdp;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Whatever enclosures answer, exact policy iteration answers too. */
class EnclosedMdpTest {
  @Property(seed = "1", tries = 700, shrinking = ShrinkingMode.OFF)
  void thePolicyIsTheSameAndItsNumbersAreEnclosed(@ForAll Kind kind, @ForAll long seed) {
    // Past 8 states, some rounds change single actions in place of starting again.
    HardModels models = new HardModels(kind, seed, 1 + Math.floorMod(seed, 12));
    Mdp mdp = models.mdp();
    MdpSolution exact = MdpAnalysis.of(mdp).solution();
    List<Integer> guess = Collections.nCopies(mdp.states(), 0);
    for (Precision precision : PRECISIONS) {
      Optional<MdpSolution> enclosed =
          models.unlessInDoubt(() -> EnclosedMdp.solve(new RoundedMdp(mdp), guess, precision));
      enclosed.ifPresent(solution -> assertAgrees(solution, exact));
      Statistics.collect(kind, enclosed.isPresent());
    }
    Statistics.coverage(
        seen -> {
          for (Kind each : Kind.values()) {
            seen.check(each, true).count(count -> count > 50);
          }
          seen.check(Kind.TIES, false).count(count -> count > 5);
        });
  }

  private static void assertAgrees(MdpSolution enclosed, MdpSolution exact) {
    assertThat(enclosed.policy(), is(exact.policy()));
    assertThat(enclosed.optimalActions(), is(exact.optimalActions()));
    assertHolds(enclosed.gain().toList(), enclosed.radius(), exact.gain().toList());
    assertHolds(enclosed.bias().toList(), enclosed.radius(), exact.bias().toList());
    for (int s = 0; s < exact.policy().size(); s++) {
      assertHolds(enclosed.gaps().get(s).toList(), enclosed.radius(), exact.gaps().get(s).toList());
    }
  }
}
