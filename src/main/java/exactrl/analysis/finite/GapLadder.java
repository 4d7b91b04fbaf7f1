package exactrl.analysis.finite;

import static exactrl.field.Fields.EXACT;

import exactrl.InvalidInputException;
import exactrl.analysis.finite.FiniteResult.Method;
import exactrl.analysis.index.LpBound;
import exactrl.field.Doubles;
import exactrl.field.RationalVector;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Approximation;
import exactrl.numeral.Digits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How the gap to the LP bound changes with the number of arms, in doubles. */
public record GapLadder(List<Rung> rungs) {
  private static final int FEWEST_WHOLE_RUNGS = 4;

  /**
   * The earnings of this many arms.
   *
   * @param error a proved bound, or the standard error of a simulated estimate
   */
  public record Rung(int arms, double reward, double gap, double error, Method method) {
    /** Nothing for a bandit without rewards. */
    public static Optional<Rung> of(FiniteResult result) {
      int arms = result.arms();
      Method method = result.method();
      if (result instanceof Simulation simulation) {
        return simulation
            .earnings()
            .map(it -> new Rung(arms, it.reward(), it.gap(), it.standardError(), method));
      }
      return ((FiniteSystem) result)
          .earnings()
          .map(
              it ->
                  new Rung(
                      arms,
                      Doubles.nearest(it.reward()),
                      Doubles.nearest(it.gap()),
                      it.error(),
                      method));
    }
  }

  public GapLadder {
    rungs = List.copyOf(rungs);
  }

  /**
   * Rungs in rising order, about a factor of 1.5 apart, that end at {@code arms}. Where several
   * sizes make αN and each class's arms whole, the lower rungs are such sizes, so that rounding the
   * budget adds no sawtooth. The cost is less than twice that of the last rung in doubles.
   */
  public static GapLadder upTo(Bandit bandit, int arms) {
    if (bandit.rewards().isEmpty()) {
      throw new InvalidInputException("R0", "is missing; a gap needs R0 and R1");
    }
    Approximation bound = LpBound.of(bandit, Accuracy.of(Digits.DEFAULT)).approximation();
    Population population = Population.of(bandit, Optional.of(bound));
    BigInteger whole = wholeArms(bandit);
    int unit =
        whole.compareTo(BigInteger.valueOf(arms / FEWEST_WHOLE_RUNGS)) <= 0 ? whole.intValue() : 1;
    List<Rung> rungs = new ArrayList<>();
    int size = arms;
    do {
      FiniteSystem system = FiniteSolver.solve(population, size, 0, FiniteSystem.MAX_STEP_WORK);
      rungs.add(0, Rung.of(system).orElseThrow());
      size = (2 * size + unit) / (3 * unit) * unit;
    } while (size > 0 && size < rungs.get(0).arms());
    return new GapLadder(rungs);
  }

  /** The fewest arms of which the budget, and each class's share, is a whole number. */
  public static BigInteger wholeArms(Bandit bandit) {
    return RationalVector.from(
            bandit.classes().shares().concat(EXACT.vector(List.of(bandit.alpha()))))
        .reduced()
        .denominator();
  }
}
