package exactrl.analysis.enclosed;

import static exactrl.enclosure.DoubleArrays.largestMagnitude;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.enclosure.DyadicInterval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A policy that changes one action at a time, for about states² operations each, and keeps its
 * {@link Evaluation}s up to date. Without a discount, every bound needs a single closed class.
 */
public final class EnclosedPolicy {
  /** A descent is kept from policy to policy until its horizon has grown this much. */
  private static final double STALE = 8;

  final Pairs pairs;
  private final int[] played;
  private final List<Evaluation> evaluations = new ArrayList<>();

  /** Of I − β·P + 1·uᵀ, whose leading minors are all positive unless it is singular. */
  private ApproximateInverse inverse;

  private boolean isInverseFresh = true;
  private Optional<Horizon> proof;
  private double firstHorizon;

  /** The policy that plays these pairs, one for each state. */
  public EnclosedPolicy(Pairs pairs, int[] played) {
    this.pairs = pairs;
    this.played = played.clone();
    inverse = invert();
    proof = Horizon.common(pairs);
    firstHorizon = proof.map(found -> found.of(played)).orElse(Double.POSITIVE_INFINITY);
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
    Evaluation.Step step = switchTo(pair);
    evaluations.forEach(evaluation -> evaluation.meet(pair, step));
  }

  /**
   * The same, for a caller that needs sharp bounds after every change. Refining the one direction
   * in which they all move costs less than refining each evaluation.
   */
  public void playSharply(int pair) {
    Evaluation.Step rough = switchTo(pair);
    double[] misses = Arrays.stream(played).mapToDouble(rough.balance()::estimate).toArray();
    misses[pairs.stateOf(pair)] = 0;
    Evaluation.Step step =
        largestMagnitude(misses) > tolerance()
            ? rough.minus(Evaluation.Step.of(pairs, inverse.timesColumn(misses), tolerance()))
            : rough;
    evaluations.forEach(evaluation -> evaluation.meet(pair, step));
  }

  /** Only that state's equation is then off, so one direction mends every evaluation. */
  private Evaluation.Step switchTo(int pair) {
    Work.checkTime();
    int state = pairs.stateOf(pair);
    double[] before = pairs.equation(played[state]);
    double[] change = pairs.equation(pair);
    for (int y = 0; y < change.length; y++) {
      change[y] -= before[y];
    }
    played[state] = pair;
    double[] direction = inverse.addToRow(state, change);
    isInverseFresh = false;
    return Evaluation.Step.of(pairs, direction, tolerance());
  }

  /** A step's error stays in the evaluations, so it may be one state's share of the precision. */
  private double tolerance() {
    return Math.scalb(1 / (firstHorizon * played.length), -pairs.precision.bits());
  }

  /** The stationary law, of a policy without a discount. */
  public List<DyadicInterval> stationaryLaw() {
    return new EnclosedLaw(this).refined();
  }

  /**
   * A proved {@link Horizon}.
   *
   * @throws Doubt if none is found, as for several closed classes
   */
  public double horizon() {
    double horizon = proof.map(found -> found.of(played)).orElse(Double.NaN);
    if (!(horizon <= STALE * firstHorizon)) {
      do {
        proof = Optional.of(Horizon.descent(pairs, inverse));
        horizon = proof.get().of(played);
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
    return new ApproximateInverse(
        Arrays.stream(played).mapToObj(pairs::equation).toArray(double[][]::new));
  }
}
