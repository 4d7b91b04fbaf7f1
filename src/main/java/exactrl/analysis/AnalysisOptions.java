package exactrl.analysis;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.analysis.finite.ArmsOptions;
import exactrl.field.Rationals;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * How to analyse a bandit.
 *
 * @param normalize whether to rescale a row however far its sum is from 1
 * @param breakTies whether ties in a given priority go to the lower state; if not, they are refused
 * @param discount of the Whittle indices; without one they are for the average reward
 * @param epsilon the ℓ¹ distance to the attractor to which a proof counts the steps
 * @param budget the words that the search for a proof may look at; the default depends on the size
 * @param arms the finite systems to analyse as well
 * @param accuracy whether proved digits may stand for fractions
 */
public record AnalysisOptions(
    boolean normalize,
    boolean breakTies,
    Optional<BigRational> discount,
    BigRational epsilon,
    OptionalLong budget,
    ArmsOptions arms,
    Accuracy accuracy) {

  public static final AnalysisOptions DEFAULT =
      new AnalysisOptions(
          false,
          false,
          Optional.empty(),
          Rationals.of(1, 1_000_000),
          OptionalLong.empty(),
          ArmsOptions.of(List.of()),
          Accuracy.EXACT);

  public AnalysisOptions {
    epsilon = Rationals.reduce(epsilon);
    if (epsilon.signum() <= 0) {
      throw new InvalidInputException("epsilon", "must be positive");
    }
    if (budget.orElse(1) < 1) {
      throw new InvalidInputException("budget", "must be at least 1");
    }
  }

  public AnalysisOptions withNormalize(boolean other) {
    return new AnalysisOptions(other, breakTies, discount, epsilon, budget, arms, accuracy);
  }

  public AnalysisOptions withBreakTies(boolean other) {
    return new AnalysisOptions(normalize, other, discount, epsilon, budget, arms, accuracy);
  }

  public AnalysisOptions withDiscount(BigRational other) {
    return new AnalysisOptions(
        normalize, breakTies, Optional.of(other), epsilon, budget, arms, accuracy);
  }

  public AnalysisOptions withEpsilon(BigRational other) {
    return new AnalysisOptions(normalize, breakTies, discount, other, budget, arms, accuracy);
  }

  public AnalysisOptions withBudget(long other) {
    return new AnalysisOptions(
        normalize, breakTies, discount, epsilon, OptionalLong.of(other), arms, accuracy);
  }

  public AnalysisOptions withAccuracy(Accuracy other) {
    return new AnalysisOptions(normalize, breakTies, discount, epsilon, budget, arms, other);
  }

  /** Numbers proved to this many digits, which for a large model is far quicker than fractions. */
  public AnalysisOptions withDigits(int count) {
    return withAccuracy(Accuracy.of(new Digits(count)));
  }

  public AnalysisOptions withArms(int... sizes) {
    return withArms(ArmsOptions.of(IntStream.of(sizes).boxed().toList()));
  }

  public AnalysisOptions withArms(ArmsOptions other) {
    return new AnalysisOptions(normalize, breakTies, discount, epsilon, budget, other, accuracy);
  }
}
