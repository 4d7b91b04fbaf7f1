package exactrl.io;

import exactrl.io.document.BinaryFloats;

/** How to read the binary floats of a model, and whether it had any. */
public final class FloatReading {
  /** What a binary float means. */
  public enum Rule {
    /** The shortest decimal that gives it back, as Python prints it: 0.1 is 1/10. */
    SHORTEST,
    /** The stored value: 0.1 is 3602879701896397/2^55. */
    BITS
  }

  private final Rule rule;
  private final BinaryFloats values;

  public FloatReading(Rule rule) {
    this.rule = rule;
    this.values = new BinaryFloats(rule == Rule.BITS);
  }

  public Rule rule() {
    return rule;
  }

  /** Whether any binary float has been read. */
  public boolean isUsed() {
    return values.isUsed();
  }

  BinaryFloats values() {
    return values;
  }
}
