package exactrl.bound;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import exactrl.symbolic.BeyondReach;
import exactrl.tape.Space;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No exact error of a random formula is above its bound, however early the search stops. */
class SoundnessTest {
  private static final long FIRST = Long.getLong("firstSeed", 0);
  private static final int PROBLEMS = Integer.getInteger("mostTries", 300);

  @Test
  void exactErrorsStayWithinTheBound() {
    int sharp = 0;
    for (long seed = FIRST; seed < FIRST + PROBLEMS; seed++) {
      RandomProblem problem = new RandomProblem(seed);
      Optional<Space> space = problem.space();
      sharp += space.isPresent() && isSharp(problem, space.get(), seed) ? 1 : 0;
    }
    assertThat("bounds that an error came close to", sharp, greaterThan(PROBLEMS / 4));
  }

  private static boolean isSharp(RandomProblem problem, Space space, long seed) {
    BoxSearch search;
    try {
      search = new BoxSearch(Goal.of(problem.definition, space));
    } catch (BeyondReach tooManyBranches) {
      return false;
    }
    search.run(seed % 3 * 10_000, () -> true);
    // Without a box the claim is that no input has a value.
    double upper = search.highest().map(box -> box.bound).orElse(-1.0);
    Stream<ErrorWitness> drawn =
        Stream.generate(problem::point).limit(12).flatMap(at -> problem.replay(space, at).stream());
    WitnessSearch climbs = new WitnessSearch(problem.definition, List.of(space), 200);
    climbs.finish(search.peaks(), upper, 1);
    double largest = 0;
    for (ErrorWitness found : Stream.concat(drawn, climbs.best().stream()).toList()) {
      assertThat(
          "seed " + seed + ": " + problem + " at " + found,
          found.error(),
          lessThanOrEqualTo(upper));
      largest = Math.max(largest, found.error());
    }
    return Double.isFinite(upper) && largest > upper / 2;
  }
}
