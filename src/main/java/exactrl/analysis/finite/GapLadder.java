package exactrl.analysis.finite;

import exactrl.InvalidInputException;
import exactrl.analysis.finite.FiniteSystem.Earnings;
import exactrl.field.Doubles;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** How the gap to the LP bound changes with the number of arms, in doubles. */
public record GapLadder(List<Rung> rungs) {
  private static final int FEWEST_WHOLE_RUNGS = 4;

  /** The {@link Earnings} of this many arms. */
  public record Rung(int arms, double reward, double gap, double error) {}

  public GapLadder {
    rungs = List.copyOf(rungs);
  }

  /**
   * Rungs in rising order, about a factor of 1.5 apart, that end at {@code arms}. Where several
   * sizes make αN whole, the lower rungs are such sizes, so that rounding the budget adds no
   * sawtooth. The cost is less than twice that of the last rung in doubles.
   */
  public static GapLadder upTo(Bandit bandit, int arms) {
    if (bandit.rewards().isEmpty()) {
      throw new InvalidInputException("R0", "is missing; a gap needs R0 and R1");
    }
    FiniteSolver solver = new FiniteSolver(bandit);
    BigInteger whole = bandit.alpha().getDenominatorBigInteger();
    int unit =
        whole.compareTo(BigInteger.valueOf(arms / FEWEST_WHOLE_RUNGS)) <= 0 ? whole.intValue() : 1;
    List<Rung> rungs = new ArrayList<>();
    int size = arms;
    do {
      Earnings earnings = solver.solve(size, 0, percent -> {}).earnings().orElseThrow();
      rungs.add(
          0,
          new Rung(
              size,
              Doubles.nearest(earnings.reward()),
              Doubles.nearest(earnings.gap()),
              earnings.error()));
      size = (2 * size + unit) / (3 * unit) * unit;
    } while (size > 0 && size < rungs.get(0).arms());
    return new GapLadder(rungs);
  }
}
