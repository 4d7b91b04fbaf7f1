package exactrl.analysis.enclosed;

import exactrl.LimitExceededException;
import exactrl.enclosure.BallArithmetic;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Chooses between the two ways to a result: enclosures, and fractions. */
public final class EnclosuresFirst {
  /**
   * The {@link ModelSize#solveWork} up to which a whole exact analysis takes under a second. That
   * is worth it for a report, which shows short fractions as they are.
   */
  private static final long QUICK_WORK = 1L << 23;

  /** Where digits are asked for, fractions must be as quick as enclosures: a few milliseconds. */
  private static final long TRIVIAL_WORK = 1L << 17;

  /** What a second attempt adds, to tell a near tie from a tie. */
  private static final int MORE_BITS = 160;

  private EnclosuresFirst() {}

  /**
   * A result by enclosures where they are allowed and leave no doubt, and otherwise exactly.
   *
   * @param mayRetry whether a second attempt, in slower arithmetic, is affordable
   * @throws LimitExceededException if neither way reaches it, with the reasons of both
   */
  public static <R> R compute(
      Accuracy accuracy,
      ModelSize size,
      boolean mayRetry,
      Function<Precision, R> enclosed,
      Supplier<R> exact) {
    long mostExactWork = accuracy.digits().isPresent() ? TRIVIAL_WORK : QUICK_WORK;
    if (accuracy.method() != Accuracy.Method.QUICKEST || size.solveWork() <= mostExactWork) {
      return exact.get();
    }
    String obstacle = "more digits are asked for than enclosures can hold";
    for (int bits : attempts(accuracy.promise(), mayRetry)) {
      try {
        return enclosed.apply(new Precision(accuracy.promise(), bits));
      } catch (Doubt doubt) {
        obstacle = doubt.getMessage();
      } catch (LimitExceededException e) {
        obstacle = e.reason();
      }
    }
    try {
      return exact.get();
    } catch (LimitExceededException e) {
      throw new LimitExceededException(
          e.place(), obstacle + ", so only fractions can tell; but " + e.reason());
    }
  }

  /** Fewer digits than the default would save nothing, and leave more in doubt. */
  private static List<Integer> attempts(Digits digits, boolean mayRetry) {
    int first = Math.max(digits.bits(), Digits.DEFAULT.bits());
    List<Integer> attempts = new ArrayList<>(List.of(first));
    if (mayRetry) {
      attempts.add(first + MORE_BITS);
    }
    attempts.removeIf(bits -> bits > BallArithmetic.MOST_BITS);
    return attempts;
  }
}
