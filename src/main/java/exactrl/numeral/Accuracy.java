package exactrl.numeral;

import exactrl.LimitExceededException;
import java.util.Optional;
import java.util.function.Function;

/**
 * Whether an analysis may give proved digits in place of fractions. Its verdicts are exact either
 * way.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * MdpAnalysis analysis = MdpAnalysis.of(mdp, Accuracy.of(new Digits(12)));
 * System.out.println(analysis.gain() + " within " + analysis.radius());
 * }</pre>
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

  /** The digits that were asked for, or else the default. */
  public Digits promise() {
    return digits.orElse(Digits.DEFAULT);
  }
}
