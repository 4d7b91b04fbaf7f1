package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.Trap;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.trap.BoxPullback;
import exactrl.certificate.trap.MassBox;
import exactrl.certificate.trap.RankedArm;
import exactrl.certificate.trap.RankedArm.Regions;
import exactrl.certificate.trap.Sandwich;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Traps every orbit in ever smaller boxes, until the orbits in the last one draw together. */
final class TrapSearch {
  /** A box that is this narrow and still meets a wall probably has the fixed point on it. */
  private static final double NARROW = 1e-3;

  /** A proof is sharpened if it promises this many times the steps of the simulated orbits. */
  private static final int LOOSE = 5;

  private final PiecewiseMap phi;
  private final Vector<BigRational> fixedPoint;
  private final RankedArm arm;
  private final Settling settling;
  private final PullbackBudget pullbacks;
  private Traps traps;

  TrapSearch(PiecewiseMap phi, Vector<BigRational> fixedPoint, long budget) {
    this.phi = phi;
    this.fixedPoint = fixedPoint;
    arm = new RankedArm(phi.bandit);
    settling = Settling.of(phi, arm, Doubles.nearest(fixedPoint));
    pullbacks = new PullbackBudget(arm, phi.size, budget);
    traps = new Traps(phi.size);
  }

  Settling settling() {
    return settling;
  }

  /** The last box so far, unless it is the whole simplex. */
  Optional<Trapped> trapped() {
    Regions regions = arm.regions(traps.box());
    List<Integer> states =
        IntStream.rangeClosed(regions.first(), regions.last()).mapToObj(phi::state).toList();
    return Optional.of(new Trapped(traps.step(), traps.box(), states))
        .filter(found -> !found.box().equals(MassBox.simplex(phi.size)));
  }

  Optional<Trapping> run(BigRational epsilon) {
    return proof(epsilon).map(first -> isLoose(first) ? sharpened(first, epsilon) : first);
  }

  private Optional<Trapping> proof(BigRational epsilon) {
    sandwich();
    TrapSchedule schedule =
        new TrapSchedule(arm, traps, pullbacks, settling, phi.region(Doubles.nearest(fixedPoint)));
    for (double narrow = NARROW; ; narrow = NARROW * traps.box().diameter()) {
      boolean stalled = false;
      while (!stalled && !isInOneRegion(traps.box()) && traps.box().diameter() >= narrow) {
        stalled = !schedule.shrink();
      }
      Optional<Squeeze> squeeze = Squeeze.find(arm, traps.box(), settling.horizon(), pullbacks);
      if (squeeze.isPresent() || stalled || isInOneRegion(traps.box())) {
        return squeeze.map(found -> traps.proof(found, fixedPoint, epsilon));
      }
    }
  }

  private boolean isLoose(Trapping proof) {
    return settling.settles() && Settling.stepsOf(proof) > LOOSE * settling.steps();
  }

  /**
   * Starts again, with traps so close together that each looks back through several others, and
   * goes on until a box itself is no wider than ε. That costs more, and loses fewer steps.
   */
  private Trapping sharpened(Trapping first, BigRational epsilon) {
    int memory = 2 * traps.longestMemory();
    int stride = Math.max(1, memory / 16);
    double target = Math.max(Math.min(Doubles.nearest(epsilon), NARROW), Settling.DISTANCE / 10);
    Traps before = traps;
    traps = new Traps(phi.size);
    sandwich();
    while (traps.box().diameter() >= target
        && traps.step() < Settling.stepsOf(first)
        && !traps.isFull()
        && pullbacks.spend(memory)) {
      overlap(traps.step() + stride, memory, pivot(before));
    }
    Optional<Trapping> sharper =
        Squeeze.find(arm, traps.box(), settling.horizon(), pullbacks)
            .map(found -> traps.proof(found, fixedPoint, epsilon).withFewestSteps())
            .filter(it -> it.convergence().steps().compareTo(first.convergence().steps()) < 0);
    traps = sharper.isPresent() ? traps : before;
    return sharper.orElse(first);
  }

  /** Takes turns among the pivots with which the first proof got past the present width. */
  private int pivot(Traps first) {
    int[] pivots = first.pivotsBelow(traps.box().totalWidth()).limit(3).toArray();
    return pivots.length == 0 ? arm.middle(traps.box()) : pivots[traps.count() % pivots.length];
  }

  private void overlap(int step, int longest, int pivot) {
    int memory = Integer.highestOneBit(Math.min(step, longest));
    BoxPullback pullback = new BoxPullback(arm, pivot);
    for (int back = 1; back <= memory; back++) {
      pullback.through(traps.boxAt(step - back));
    }
    traps.add(new Trap.PulledBack(step, traps.stated(pullback.end()), memory, pivot));
  }

  private boolean isInOneRegion(MassBox box) {
    return arm.regions(box).openWalls() == 0;
  }

  /** Where the map is monotone two orbits bound all, which costs little and loses nothing. */
  private void sandwich() {
    if (!phi.classes.isSingle()) {
      // Its two orbits would put all the arms in different classes, and never meet.
      return;
    }
    Sandwich sandwich = new Sandwich(arm);
    int stride = 1 + settling.steps() / 16;
    while (sandwich.defect() < 1e-9
        && sandwich.steps() <= 2 * settling.steps()
        && traps.box().diameter() > 10 * Settling.DISTANCE) {
      for (int i = 0; i < stride; i++) {
        sandwich.step();
      }
      traps.add(new Trap.Sandwiched(sandwich.steps(), traps.stated(sandwich.box())));
    }
  }
}
