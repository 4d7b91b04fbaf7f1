package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.LimitExceededException;
import exactrl.OutOfTimeException;
import exactrl.Work;
import exactrl.audit.Forever.Drift;
import exactrl.audit.Forever.Verdict;
import exactrl.enclosure.Rounding;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import exactrl.meanfield.ProvedPoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Compares two orbits step by step, ever further, until both repeat or a {@link Tube} holds them.
 */
final class ForeverSearch {
  private static final int LONGEST_PERIOD = 1 << 10;

  /** Doubles that come back this close have settled, though they may drift. */
  private static final double SETTLED = 0x1p-24;

  /** Flips that go on for this long are not waited out. */
  private static final int PATIENCE = 1 << 14;

  /** An exact orbit that comes to repeat nearly always does so within this many steps. */
  private static final int SHORT_FRACTIONS = 1 << 8;

  /** Every reader of JSON holds this count exactly. */
  private static final long FARTHEST = 1_000_000_000_000_000L;

  private static final int DRIFT_STEPS = 1 << 12;

  private static final String STILL_FLIPS = "decisions still flip";

  private final Bandit bandit;
  private final OrbitFollower follower;
  private final MeanFieldMap<Double> inDoubles;

  /** How long doubles get to repeat, and the orbits to settle. A step costs states². */
  private final long mostSteps;

  private Optional<Forever> best = Optional.empty();

  private ForeverSearch(Bandit bandit, OrbitFollower follower) {
    this.bandit = bandit;
    this.follower = follower;
    this.inDoubles = bandit.map(DOUBLE);
    long states = Math.max(bandit.states(), 32);
    this.mostSteps = Math.max((1 << 28) / (states * states), LONGEST_PERIOD);
  }

  static Forever run(Bandit bandit, OrbitFollower follower) {
    ForeverSearch search = new ForeverSearch(bandit, follower);
    try {
      return Work.stage("all later steps", search::search);
    } catch (LimitExceededException e) {
      return search.giveUp(
          search.stillFlips() ? STILL_FLIPS : "only ever longer fractions can follow the orbit");
    } catch (OutOfTimeException e) {
      return search.giveUp(Deadline.REASON);
    }
  }

  private Forever search() {
    if (follower.orderFlips()) {
      return giveUp("two priorities tie in doubles, which then follow another map");
    }
    for (int last = Math.max(follower.step() + stepsUntilDoublesRepeat(), 1); ; last *= 2) {
      if (!follower.followTo(last)) {
        return giveUp(Deadline.REASON);
      }
      List<Vector<Double>> repeating = cycleWithin(0);
      if (!repeating.isEmpty() && exactRepeatsAfter(repeating.size())) {
        return afterOnePeriod(repeating.size());
      }
      String obstacle = Tube.TOO_NEAR;
      boolean mayPass = true;
      try {
        Optional<Forever> found = byTube(repeating);
        if (found.isPresent() && found.get().verdict() == Verdict.PROVED) {
          return found.get();
        }
        // Orbits that are still settling get a farther horizon later.
        if (best.isPresent() && found.map(Forever::steps).orElse(0L) <= best.get().steps()) {
          return giveUp(obstacle);
        }
        best = found;
      } catch (Tube.NotFound e) {
        obstacle = e.reason();
        // Doubles that repeat will never give another tube, but short fractions may yet repeat.
        mayPass = repeating.isEmpty() || last < SHORT_FRACTIONS;
      }
      if (!mayPass || last >= mostSteps || (last >= PATIENCE && stillFlips())) {
        return giveUp(stillFlips() ? STILL_FLIPS + ", and " + obstacle : obstacle);
      }
    }
  }

  private boolean stillFlips() {
    return follower.lastFlip().orElse(0) > follower.step() / 2;
  }

  /** By Brent's method, up to twice too many; 0 if they do not. */
  private int stepsUntilDoublesRepeat() {
    Vector<Double> mass = follower.approximate().mass();
    double[] saved = Doubles.toArray(mass);
    for (int t = 1, savedAt = 0; t <= mostSteps; t++) {
      Work.checkTime();
      mass = inDoubles.apply(mass);
      double[] entries = Doubles.toArray(mass);
      if (Arrays.equals(entries, saved)) {
        return savedAt;
      }
      if (t - savedAt == Math.min(savedAt + 1, LONGEST_PERIOD)) {
        saved = entries;
        savedAt = t;
      }
    }
    return 0;
  }

  /** The doubles from this step until they first come back this close; empty if they do not. */
  private List<Vector<Double>> cycleWithin(double distance) {
    List<Vector<Double>> cycle = new ArrayList<>(List.of(follower.approximate().mass()));
    while (cycle.size() <= LONGEST_PERIOD) {
      Vector<Double> next = inDoubles.apply(cycle.get(cycle.size() - 1));
      if (next.minus(cycle.get(0)).abs().sum() <= distance) {
        return cycle;
      }
      cycle.add(next);
    }
    return List.of();
  }

  private boolean exactRepeatsAfter(int period) {
    ProvedPoint point = follower.exact();
    return point.radius().isZero()
        && EXACT
            .vectorOf(point.centre())
            .equals(bandit.map(EXACT).iterate(EXACT.vectorOf(point.centre()), period));
  }

  /** Both orbits repeat, so one period shows all that will ever happen. */
  private Forever afterOnePeriod(int period) {
    int start = follower.step();
    if (!follower.followTo(start + period)) {
      return giveUp(Deadline.REASON);
    }
    return follower.lastFlip().orElse(0) > start
        ? giveUp("both orbits repeat, and so do their flips, for ever")
        : proved(0);
  }

  /** Empty if there is a tube, but it is not known to hold the orbits. */
  private Optional<Forever> byTube(List<Vector<Double>> repeating) throws Tube.NotFound {
    boolean repeats = !repeating.isEmpty();
    List<Vector<Double>> cycle = repeats ? repeating : cycleWithin(SETTLED);
    Tube tube = Tube.around(bandit, cycle);
    double start = follower.error();
    if (repeats && tube.keepsMass()) {
      double radius = tube.ofExact(start, 0);
      return tube.holds(radius) ? Optional.of(proved(radius)) : Optional.empty();
    }
    for (long horizon = FARTHEST; horizon > follower.step(); horizon = nextRoundBelow(horizon)) {
      double ofExact = tube.ofExact(start, horizon - follower.step());
      double ofDoubles = repeats ? 0 : tube.ofDoubles(horizon - follower.step());
      if (tube.holds(ofExact) && tube.holds(ofDoubles)) {
        return Optional.of(
            new Forever(
                Verdict.HORIZON,
                follower.lastFlip(),
                horizon,
                Math.max(follower.largestError(), Rounding.addUp(ofExact, ofDoubles)),
                Optional.of(new Drift(repeats ? 0 : driftInDoubles(cycle), tube.exactDrift())),
                Optional.of(
                    tube.keepsMass()
                        ? "the orbit in doubles was not seen to repeat"
                        : "rows in use do not sum to 1")));
      }
    }
    return Optional.empty();
  }

  /** The next number with one significant digit. */
  private static long nextRoundBelow(long round) {
    long unit = 1;
    while (unit * 10 < round) {
      unit *= 10;
    }
    return round - unit;
  }

  private double driftInDoubles(List<Vector<Double>> cycle) {
    int steps = DRIFT_STEPS / cycle.size() * cycle.size();
    Vector<Double> later = inDoubles.iterate(cycle.get(0), steps);
    BigRational gain = Doubles.exactly(later).minus(Doubles.exactly(cycle.get(0))).sum();
    return Doubles.nearest(gain) / steps;
  }

  private Forever proved(double laterError) {
    return new Forever(
        Verdict.PROVED,
        follower.lastFlip(),
        follower.step(),
        Math.max(follower.largestError(), laterError),
        Optional.empty(),
        Optional.empty());
  }

  /** A horizon that was proved on the way stands, unless the orbits were compared past it. */
  private Forever giveUp(String reason) {
    return best.filter(found -> found.steps() > follower.step())
        .orElseGet(
            () ->
                new Forever(
                    Verdict.UNDECIDED,
                    follower.lastFlip(),
                    follower.step(),
                    follower.largestError(),
                    Optional.empty(),
                    Optional.of(reason)));
  }
}
