package exactrl.analysis.enclosed;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.divideUp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.enclosure.BallArithmetic.Ball;
import exactrl.enclosure.DyadicInterval;
import exactrl.enclosure.Interval;
import exactrl.field.Fields;
import exactrl.linalg.ApproximateInverse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A policy that changes one action at a time, for about states² operations each, and keeps its
 * {@link Evaluation}s up to date. Without a discount, every bound needs a single closed class.
 */
public final class EnclosedPolicy {
  /** A bound on the hitting time is kept from policy to policy until it has grown this much. */
  private static final double STALE = 8;

  final Pairs pairs;
  private final int[] played;
  private final List<Evaluation> evaluations = new ArrayList<>();

  /** Of I − β·P + 1·uᵀ, whose leading minors are all positive unless it is singular. */
  private ApproximateInverse inverse;

  private boolean isInverseFresh = true;
  private Optional<Descent> descent = Optional.empty();
  private double firstHorizon;

  /**
   * Heights t that fall, on average, on the way to an anchor. If t − P·t ≥ δ > 0 in every other
   * state, then t is least at the anchor, which is reached within (max t − t(anchor))/δ steps on
   * average. So there is one closed class.
   *
   * @param height at least max t − t(anchor)
   * @param drift t − P·t for each pair
   */
  private record Descent(int anchor, double height, Ball drift) {}

  /** The policy that plays these pairs, one for each state. */
  public EnclosedPolicy(Pairs pairs, int[] played) {
    this.pairs = pairs;
    this.played = played.clone();
    inverse = invert();
  }

  /** The pair that is played in a state. */
  public int played(int state) {
    return played[state];
  }

  /** The gain and bias of these rewards, one for each pair, from now on. */
  public Evaluation evaluate(List<BigRational> rewards) {
    Evaluation evaluation = new Evaluation(this, rewards);
    evaluations.add(evaluation);
    return evaluation;
  }

  /** Plays a pair in place of its state's current one. */
  public void play(int pair) {
    Work.checkTime();
    int state = pairs.stateOf(pair);
    double[] before = pairs.equation(played[state]);
    double[] change = pairs.equation(pair);
    for (int y = 0; y < change.length; y++) {
      change[y] -= before[y];
    }
    played[state] = pair;
    inverse.addToRow(state, change);
    isInverseFresh = false;
    // Only this state's equation is now off, so one direction mends every evaluation.
    Evaluation.Step step = Evaluation.Step.of(pairs, inverse.column(state));
    evaluations.forEach(evaluation -> evaluation.meet(pair, step));
  }

  /** The stationary law, of a policy without a discount. */
  public List<DyadicInterval> stationaryLaw() {
    return new EnclosedLaw(this).refined();
  }

  /**
   * At least the expected steps from any state to one fixed state, or under a discount 1/(1 − β).
   * Rewards of at most r in size then have a bias with a span of at most 4·r·horizon: from the
   * anchor it differs by a sum of rewards less the gain, each at most 2r.
   *
   * @throws Doubt if none is found, as for several closed classes
   */
  public double horizon() {
    if (pairs.isDiscounted()) {
      return divideUp(1, Interval.of(Fields.EXACT.subtract(BigRational.ONE, pairs.discount)).lo());
    }
    double horizon = descent.map(this::horizonBy).orElse(Double.NaN);
    if (!(horizon <= STALE * firstHorizon)) {
      do {
        descent = Optional.of(newDescent());
        horizon = horizonBy(descent.get());
      } while (Double.isNaN(horizon) && refreshInverse());
      if (!Double.isFinite(horizon)) {
        throw Doubt.ofPrecision();
      }
      firstHorizon = horizon;
    }
    return horizon;
  }

  int[] played() {
    return played;
  }

  ApproximateInverse inverse() {
    return inverse;
  }

  /** Inverts again, since updates gather errors. False if there has been none. */
  boolean refreshInverse() {
    if (isInverseFresh) {
      return false;
    }
    inverse = invert();
    isInverseFresh = true;
    return true;
  }

  private ApproximateInverse invert() {
    return new ApproximateInverse(Arrays.stream(played).mapToObj(pairs::equation).toList());
  }

  /** The bias of a reward of −1 in the likeliest state falls by that state's mass in all others. */
  private Descent newDescent() {
    double[] ones = new double[played.length];
    Arrays.fill(ones, 1);
    double[] visits = inverse.timesRow(ones);
    int anchor =
        IntStream.range(0, played.length).reduce(0, (x, y) -> visits[y] > visits[x] ? y : x);
    double[] heights = Arrays.stream(inverse.column(anchor)).map(entry -> -entry).toArray();
    double height = addUp(Arrays.stream(heights).max().orElseThrow(), -heights[anchor]);
    return new Descent(anchor, height, pairs.balance(heights, 0));
  }

  /** Not a number if the heights do not fall under this policy. */
  private double horizonBy(Descent found) {
    double least = Double.MAX_VALUE;
    for (int state = 0; state < played.length; state++) {
      if (state != found.anchor()) {
        least = Math.min(least, found.drift().range(played[state], 0).lo());
      }
    }
    return least > 0 ? divideUp(found.height(), least) : Double.NaN;
  }
}
