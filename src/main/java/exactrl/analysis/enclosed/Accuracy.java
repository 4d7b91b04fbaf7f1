package exactrl.analysis.enclosed;

import exactrl.LimitExceededException;
import exactrl.enclosure.BallArithmetic;
import exactrl.numeral.Approximation;
import exactrl.numeral.Digits;
import exactrl.numeral.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Whether an analysis may give proved digits in place of fractions. Its verdicts are exact either
 * way.
 *
 * @param digits to which reports write the numbers, if that was asked for
 */
public record Accuracy(Method method, Optional<Digits> digits) {
  /** How the numbers are found. */
  public enum Method {
    EXACT,
    /** Exactly, unless the model is past the limits of that. */
    EXACT_WITHIN_LIMITS,
    /** By enclosures, unless fractions come as quickly or are needed for a verdict. */
    QUICKEST
  }

  public static final Accuracy EXACT = new Accuracy(Method.EXACT, Optional.empty());

  /** The {@link ModelSize#solveWork} up to which a whole exact analysis takes under a second. */
  private static final long QUICK_WORK = 1L << 23;

  /** What a second attempt adds, to tell a near tie from a tie. */
  private static final int MORE_BITS = 160;

  public static Accuracy of(Digits digits) {
    return new Accuracy(Method.QUICKEST, Optional.of(digits));
  }

  /** This accuracy, for a model that is known to be past the limits of exact analysis. */
  public Accuracy pastExactLimits() {
    return method == Method.EXACT_WITHIN_LIMITS ? of(promise()) : this;
  }

  /** Runs an analysis with the accuracy that applies to its model, which is exact or quickest. */
  public <R> R settle(Function<Accuracy, R> analysis) {
    if (method != Method.EXACT_WITHIN_LIMITS) {
      return analysis.apply(this);
    }
    try {
      return analysis.apply(new Accuracy(Method.EXACT, digits));
    } catch (LimitExceededException tooLarge) {
      return analysis.apply(pastExactLimits());
    }
  }

  /** A number for people: to the digits that were asked for, or else compactly. */
  public String show(Approximation number) {
    return digits.map(asked -> asked.show(number)).orElseGet(() -> Numerals.compact(number));
  }

  /** The digits of JSON numbers; empty where JSON has fractions. */
  public Optional<Digits> inJson() {
    return method == Method.QUICKEST ? Optional.of(promise()) : digits;
  }

  /**
   * A result by enclosures where they are allowed and leave no doubt, and otherwise exactly.
   *
   * @param mayRetry whether a second attempt, in slower arithmetic, is affordable
   * @throws LimitExceededException if neither way reaches it, with the reasons of both
   */
  public <R> R compute(
      ModelSize size, boolean mayRetry, Function<Precision, R> enclosed, Supplier<R> exact) {
    if (method != Method.QUICKEST || size.solveWork() <= QUICK_WORK) {
      return exact.get();
    }
    String obstacle = "more digits are asked for than enclosures can hold";
    for (int bits : attempts(mayRetry)) {
      try {
        return enclosed.apply(new Precision(promise(), bits));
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
  private List<Integer> attempts(boolean mayRetry) {
    int first = Math.max(promise().bits(), Digits.DEFAULT.bits());
    List<Integer> attempts = new ArrayList<>(List.of(first));
    if (mayRetry) {
      attempts.add(first + MORE_BITS);
    }
    attempts.removeIf(bits -> bits > BallArithmetic.MOST_BITS);
    return attempts;
  }

  private Digits promise() {
    return digits.orElse(Digits.DEFAULT);
  }
}
