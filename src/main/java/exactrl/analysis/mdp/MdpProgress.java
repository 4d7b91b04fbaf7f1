package exactrl.analysis.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import exactrl.imed.ValueIteration;
import java.util.List;
import java.util.Optional;

/**
 * What an analysis has finished on its way, which stands if the time runs out. Lists and vectors
 * include the end of an MDP that stops.
 *
 * @param valueIteration as in {@link MdpAnalysis}
 * @param policy the last that was evaluated exactly, or else the one that phi suggests
 * @param earnings of that policy
 */
public record MdpProgress(
    ValueIteration<Double> valueIteration, List<Integer> policy, Optional<Earnings> earnings) {
  /**
   * A policy's own exact gain and bias.
   *
   * @param hasOptimalGain whether they solve the first two optimality equations
   */
  public record Earnings(
      Vector<BigRational> gain, Vector<BigRational> bias, boolean hasOptimalGain) {}
}
