package exactrl.catalog;

import exactrl.Hint;
import java.util.Optional;

/**
 * How one answer of another program was judged.
 *
 * @param reason what the expected and the actual value do not show by themselves; may be empty
 */
public record Judgement(Kind kind, String reason, Optional<Hint> hint) {
  /** The first four are in the order from best to worst. */
  public enum Kind {
    PASSED,
    /** Not the exact answer, but one that rounding can explain. */
    FRAGILE,
    /** Shown to be neither wrong nor within rounding. */
    UNDECIDED,
    WRONG,
    /** The program declined the case. */
    UNSUPPORTED,
    /** The program broke down first. */
    UNANSWERED
  }

  public static final Judgement PASSED = new Judgement(Kind.PASSED, "");

  public Judgement(Kind kind, String reason) {
    this(kind, reason, Optional.empty());
  }

  public static Judgement fragile(String reason) {
    return new Judgement(Kind.FRAGILE, reason);
  }

  public static Judgement undecided(String reason) {
    return new Judgement(Kind.UNDECIDED, reason);
  }

  public static Judgement wrong(String reason) {
    return new Judgement(Kind.WRONG, reason);
  }
}
