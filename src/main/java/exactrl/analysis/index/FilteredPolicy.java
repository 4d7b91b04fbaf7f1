package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.arm.EnclosedArm;
import exactrl.analysis.enclosed.Doubt;
import exactrl.analysis.enclosed.Evaluation.Bounds;
import exactrl.analysis.enclosed.Precision;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A policy in enclosures. Intervals in doubles rule out all changes but the few that may be due
 * first, and the evaluation is refined until the prices of those are sharp.
 */
final class FilteredPolicy implements SweptPolicy {
  private final Arm arm;
  private final BigRational discount;
  private final Precision precision;
  private final boolean[] active;

  /** Prices below 2 to this power need no more absolute precision than that power does. */
  private final long smallPrice;

  private @Nullable EnclosedArm enclosed;
  private List<Change> offered = List.of();
  private Optional<Change> made = Optional.empty();

  FilteredPolicy(Arm arm, BigRational discount, Precision precision) {
    this.arm = arm;
    this.discount = discount;
    this.precision = precision;
    active = new boolean[arm.states()];
    smallPrice = Math.min(0, Math.getExponent(Doubles.nearest(arm.rewards().abs().largest())) + 1);
  }

  @Override
  public boolean activateAll() {
    Arrays.fill(active, true);
    return staysUnichain(this::enclosed);
  }

  @Override
  public boolean switchAction(int state, boolean toActive) {
    active[state] = toActive;
    made = offered.stream().filter(change -> change.state() == state).findFirst();
    return staysUnichain(() -> enclosed().switchAction(state));
  }

  @Override
  public List<Change> changes() {
    offered = List.of();
    Optional<List<Change>> changes = sharpChanges();
    for (boolean sharper = true; changes.isEmpty() && sharper; changes = sharpChanges()) {
      boolean rewardIsSharper = enclosed().reward.refine();
      sharper = enclosed().work.refine() || rewardIsSharper;
    }
    offered =
        changes.orElseThrow(
            () -> new Doubt("an index is infinite, or too sensitive for enclosures"));
    return offered;
  }

  EnclosedArm enclosed() {
    if (enclosed == null) {
      enclosed = new EnclosedArm(arm, arm.pairs().at(discount, precision), state -> true);
    }
    return enclosed;
  }

  /**
   * A horizon proves it. Where there is none, the graph tells a singular system from a hard one.
   */
  private boolean staysUnichain(Runnable change) {
    try {
      change.run();
      enclosed().policy.horizon();
      return true;
    } catch (Doubt doubt) {
      if (EXACT.equal(discount, BigRational.ONE) && arm.closedClasses(x -> active[x]).size() > 1) {
        return false;
      }
      throw doubt;
    }
  }

  private Optional<List<Change>> sharpChanges() {
    Bounds reward = enclosed().reward.bounds();
    Bounds work = enclosed().work.bounds();
    List<Change> changes = new ArrayList<>();
    for (int state : contenders(reward, work)) {
      Optional<Price> due = dueWithTwin(state, changes).or(() -> due(state, reward, work));
      if (due.isEmpty()) {
        return Optional.empty();
      }
      changes.add(new Change(state, false, due.get()));
    }
    return Optional.of(changes);
  }

  /** The states whose changes may be the first that are due. */
  int[] contenders() {
    return contenders(enclosed().reward.bounds(), enclosed().work.bounds());
  }

  /** A change that adds work is never due, nor is one that still loses once another is due. */
  private int[] contenders(Bounds reward, Bounds work) {
    Interval[] rewards = new Interval[active.length];
    Interval[] works = new Interval[active.length];
    double latest = Double.POSITIVE_INFINITY;
    for (int x = 0; x < active.length; x++) {
      rewards[x] = reward.range(arm.pair(x, !active[x]));
      works[x] = work.range(arm.pair(x, !active[x]));
      if (works[x].hi() < 0) {
        latest = Math.min(latest, rewards[x].dividedBy(works[x]).hi());
      }
    }
    Interval price = Interval.of(latest);
    return IntStream.range(0, active.length)
        .filter(
            x -> !works[x].isPositive() && !price.times(works[x]).minus(rewards[x]).isPositive())
        .toArray();
  }

  /**
   * The price of the same change in a twin state, if that is listed or was just made. Making it
   * left the twins' advantage 0 at that price, and kept the sign of the work that it saves.
   */
  private Optional<Price> dueWithTwin(int state, List<Change> listed) {
    return Stream.concat(
            made.stream().filter(change -> active[change.state()] != active[state]),
            listed.stream().filter(change -> active[change.state()] == active[state]))
        .filter(change -> enclosed().areTwins(change.state(), state))
        .map(Change::due)
        .findFirst();
  }

  /** Empty unless the change is sure to save work, and its price is sharp. */
  private Optional<Price> due(int state, Bounds reward, Bounds work) {
    int pair = arm.pair(state, !active[state]);
    int played = arm.pair(state, active[state]);
    if (active[state] && enclosed().pairs.moveAlike(pair, played)) {
      // The future is the same, so the price is exact, and such states can be seen to tie.
      BigRational price = arm.extraReward(state);
      return Optional.of(Price.between(price, price));
    }
    if (!work.advantage(pair).negate().isPositive()) {
      return Optional.empty();
    }
    DyadicInterval due = reward.advantage(pair).dividedBy(work.advantage(pair));
    // A radius, which is half the width, of 2^−bits times the size.
    long size = Math.max(due.topBit() - 1, smallPrice);
    return due.isNarrowerThan((int) (precision.bits() - size - 1))
        ? Optional.of(Price.between(due.lower(), due.upper()))
        : Optional.empty();
  }
}
