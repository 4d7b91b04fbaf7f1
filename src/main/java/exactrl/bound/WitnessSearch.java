package exactrl.bound;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Stage;
import exactrl.Work;
import exactrl.cases.CaseNumbers;
import exactrl.cases.Inputs;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.climb.CaseClimb;
import exactrl.climb.Climb;
import exactrl.climb.Terrain;
import exactrl.field.Rationals;
import exactrl.tape.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Looks for inputs whose error is near a bound. Only what an exact replay confirms is kept. */
final class WitnessSearch {
  /** A witness this close to the bound ends the search. */
  private static final double CLOSE = 0.99;

  private static final int CLIMBS = 8;
  private static final int RANDOM_CLIMBS = 2;

  /** A move along a linear requirement shifts several reals, so a climb more often falls short. */
  private static final int TIMES_IF_CONSTRAINED = 4;

  private static final int WORK_FOR_A_CLIMB = 4_000_000;

  /**
   * Where exp, a square, an inverse and the input itself overflow, and where the input vanishes.
   */
  private static final List<BigRational> EXTREMES =
      Stream.of(10, 600, -1074, 1025, -1076).map(power -> Rationals.of(2).pow(power)).toList();

  private static final int MOST_INPUTS_AT_EXTREMES = 16;

  private final Definition definition;
  private final Profile profile;
  private final double upper;
  private final int maxSteps;
  private final SplittableRandom random = new SplittableRandom(0);
  private Optional<ErrorWitness> best = Optional.empty();

  /**
   * @param maxSteps of one phase of a climb
   */
  WitnessSearch(Definition definition, Inputs inputs, double upper, int maxSteps) {
    this.maxSteps = maxSteps;
    this.profile = inputs == Inputs.DOUBLE ? Profile.ANY.inDoubles() : Profile.ANY;
    this.definition = definition;
    this.upper = upper;
  }

  /** Climbs from the peaks of the bound, and then from anywhere. */
  Optional<ErrorWitness> run(List<Space> spaces, List<SearchBox> peaks, int effort) {
    if (Double.isInfinite(upper)) {
      spaces.stream().limit(CLIMBS).forEach(this::tryExtremes);
    }
    int usual = CLIMBS * effort;
    boolean constrained = spaces.stream().anyMatch(Space::isConstrained);
    int fromPeaks = peaks.isEmpty() ? 0 : usual * (constrained ? TIMES_IF_CONSTRAINED : 1);
    int climbs = fromPeaks + (peaks.isEmpty() ? CLIMBS : RANDOM_CLIMBS) * effort;
    try (Stage progress = Work.stage("witness", climbs)) {
      for (int i = 0; i < climbs && !isDone() && !Work.mustStop(); i++) {
        if (i < fromPeaks) {
          climbFrom(
              peaks.get(i % Math.min(peaks.size(), Double.isFinite(upper) ? CLIMBS / 2 : CLIMBS)),
              i % 2 == 1 || (i >= usual && random.nextBoolean()));
        } else {
          climbAnywhere(spaces.get(random.nextInt(spaces.size())));
        }
        progress.accept(1);
      }
    }
    return best;
  }

  private boolean isDone() {
    return best.filter(found -> found.error() >= CLOSE * upper).isPresent();
  }

  private void climbFrom(SearchBox peak, boolean roams) {
    Goal goal = peak.goal;
    Terrain terrain = new Terrain(goal.space, Double.MAX_VALUE);
    Climb climb =
        new Climb(goal.tape, 0, terrain, Climb.Measure.ABSOLUTE, peak.middle(), random.nextLong());
    int steps = Math.min(maxSteps, WORK_FOR_A_CLIMB / (1 + goal.tape.size()));
    // Where numbers underflow or overflow, the climb's estimates are blind.
    climb.neighbours().forEach(this::replay);
    if (!isDone() && climb.approach(steps)) {
      replay(climb.arguments());
      if (!goal.isDisagreement() && !isDone()) {
        climb.roam(roams || Double.isInfinite(upper) ? steps / 8 : 0);
        climb.align(steps);
        replay(climb.arguments());
      }
    }
  }

  private void climbAnywhere(Space space) {
    Arguments<BigRational> start = new Terrain(space, 1).anywhere(random);
    replay(start);
    new CaseClimb(definition, profile, space.inputs(), Climb.Measure.ABSOLUTE)
        .from(start, maxSteps, random.nextLong())
        .ifPresent(this::replay);
  }

  /** Sets one input at a time to a number at which doubles are apt to give out. */
  private void tryExtremes(Space space) {
    List<BigRational> start = CaseNumbers.reals(new Terrain(space, 1).anywhere(random));
    for (int j = 0; j < Math.min(start.size(), MOST_INPUTS_AT_EXTREMES); j++) {
      List<BigRational> reals = new ArrayList<>(start);
      for (BigRational size : EXTREMES) {
        for (BigRational value : List.of(size, EXACT.negate(size))) {
          reals.set(j, value);
          if (space.ranges().get(j).contains(value)) {
            replay(space.arguments(EXACT, reals));
          }
        }
      }
    }
  }

  private void replay(Arguments<BigRational> arguments) {
    if (isDone() || !profile.admits(definition.parameters(), arguments)) {
      return;
    }
    Work.ifInTime(() -> ErrorWitness.replay(definition, arguments))
        .flatMap(found -> found)
        .filter(found -> best.isEmpty() || found.error() > best.get().error())
        .ifPresent(found -> best = Optional.of(found));
  }
}
