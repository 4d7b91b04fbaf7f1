package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.field.Rationals;
import exactrl.linalg.StochasticRow.Rescaled;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A bandit's Whittle indices and nothing else. They do not depend on α.
 *
 * @param accuracy the one that applied to this model
 */
public record WhittleAnalysis(
    Bandit bandit,
    List<Rescaled> rescaledRows,
    Optional<BigRational> discount,
    Indexability indexability,
    Accuracy accuracy) {

  public WhittleAnalysis {
    rescaledRows = List.copyOf(rescaledRows);
  }

  /**
   * Needs rewards.
   *
   * @param normalize whether to rescale a row however far its sum is from 1
   * @param discount without one, the indices are for the average reward
   */
  public static WhittleAnalysis of(
      Bandit given, boolean normalize, Optional<BigRational> discount, Accuracy accuracy) {
    List<Rescaled> rescaled = new ArrayList<>();
    Bandit bandit = Arm.stochastic(given, normalize, rescaled::add);
    return accuracy.settle(
        settled ->
            new WhittleAnalysis(
                bandit,
                rescaled,
                discount.map(Rationals::reduce),
                Whittle.of(bandit, discount, settled),
                settled));
  }
}
