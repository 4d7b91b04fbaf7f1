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

  /** One this close ends it after the usual number of climbs. */
  private static final double GOOD = 0.97;

  private static final int CLIMBS = 8;

  /** Only a witness below this share of the bound is worth more than two climbs from anywhere. */
  private static final double POOR = 0.8;

  /** A move along a linear requirement shifts several reals, so a climb more often falls short. */
  private static final int TIMES_IF_CONSTRAINED = 4;

  private static final int WORK_FOR_A_CLIMB = 4_000_000;

  /**
   * Where exp, a long product, a square, an inverse and the input itself overflow, and where the
   * input vanishes.
   */
  private static final List<BigRational> EXTREMES =
      Stream.of(10, 24, 600, -1074, 1025, -1076).map(power -> Rationals.of(2).pow(power)).toList();

  private static final int MOST_INPUTS_AT_EXTREMES = 16;

  /** The first look is this many times shorter than a climb. */
  private static final int HASTE = 30;

  private final Definition definition;
  private final Profile profile;
  private final List<Space> spaces;
  private final int maxSteps;
  private final SplittableRandom random = new SplittableRandom(0);
  private double upper = Double.POSITIVE_INFINITY;
  private boolean extremesTried;
  private Optional<ErrorWitness> best = Optional.empty();

  /**
   * @param spaces at least one
   * @param maxSteps of one phase of a climb
   */
  WitnessSearch(Definition definition, List<Space> spaces, int maxSteps) {
    this.definition = definition;
    this.profile = spaces.get(0).inputs() == Inputs.DOUBLE ? Profile.ANY.inDoubles() : Profile.ANY;
    this.spaces = spaces;
    this.maxSteps = maxSteps;
  }

  Optional<ErrorWitness> best() {
    return best;
  }

  boolean showsNoBoundExists() {
    return best.filter(found -> Double.isInfinite(found.error())).isPresent();
  }

  /** A first look, which needs nothing of the proof. */
  void glance() {
    if (spaces.stream().anyMatch(space -> !space.overflowing().isEmpty())) {
      tryExtremes();
    }
    climbAnywhere(maxSteps / HASTE);
  }

  /** One climb, from the best of the peaks that the proof has so far. */
  void climbOnce(List<SearchBox> peaks, double bound) {
    aimAt(bound);
    peaks.stream().findFirst().ifPresent(peak -> climbFrom(peak, true));
  }

  /** Climbs from the peaks of the bound, and then from anywhere. */
  void finish(List<SearchBox> peaks, double bound, int effort) {
    aimAt(bound);
    int usual = CLIMBS * effort;
    boolean constrained = spaces.stream().anyMatch(Space::isConstrained);
    int fromPeaks = peaks.isEmpty() ? 0 : usual * (constrained ? TIMES_IF_CONSTRAINED : 1);
    int climbs = fromPeaks + usual;
    int peaksUsed = Math.min(peaks.size(), Double.isFinite(upper) ? CLIMBS / 2 : CLIMBS);
    try (Stage progress = Work.stage("witness", climbs)) {
      for (int i = 0; i < climbs && !isDone() && !Work.mustStop(); i++) {
        if (i >= usual && reaches(GOOD)) {
          break;
        } else if (i < fromPeaks) {
          climbFrom(peaks.get(i % peaksUsed), i % 2 == 1 || (i >= usual && random.nextBoolean()));
        } else if (i < fromPeaks + 2 * effort || !reaches(POOR)) {
          climbAnywhere(maxSteps);
        }
        progress.accept(1);
      }
    }
  }

  private boolean isDone() {
    return reaches(CLOSE);
  }

  private boolean reaches(double shareOfBound) {
    return best.filter(found -> found.error() >= shareOfBound * upper).isPresent();
  }

  private void aimAt(double bound) {
    upper = bound;
    if (Double.isInfinite(bound)) {
      tryExtremes();
    }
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

  private void climbAnywhere(int steps) {
    Space space = spaces.get(random.nextInt(spaces.size()));
    Arguments<BigRational> start = new Terrain(space, 1).anywhere(random);
    replay(start);
    new CaseClimb(definition, profile, space.inputs(), Climb.Measure.ABSOLUTE)
        .from(start, steps, random.nextLong())
        .ifPresent(this::replay);
  }

  private void tryExtremes() {
    if (!extremesTried) {
      extremesTried = true;
      spaces.stream().limit(CLIMBS).forEach(this::tryExtremes);
    }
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
