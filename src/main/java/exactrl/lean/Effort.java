package exactrl.lean;

import java.util.Locale;

/**
 * An estimate of what Lean needs to check something. The rates are measured; docs/speed.md says
 * how.
 *
 * @param megabytes the peak, beyond what Lean needs for the library
 */
record Effort(double seconds, double megabytes) {
  static final Effort NONE = new Effort(0, 0);
  static final Effort LIBRARY = new Effort(30, 0);
  static final Effort MODULE = new Effort(0.7, 0);
  static final double BASE_MEGABYTES = 500;

  /** The most memory that one exported file may be expected to need. */
  static final double MAX_MEGABYTES = 16_000;

  /** One theorem that takes this many products of fractions. The kernel keeps all results. */
  static Effort ofFractions(double products) {
    return new Effort(0.03 + products * 2e-3, products * 0.15);
  }

  /** Reading each entry of a list, which the kernel walks from its start each time. */
  static double productsToRead(double entries) {
    return entries * entries / 50;
  }

  /** One theorem that takes this many products of integers. */
  static Effort ofIntegers(double products) {
    return new Effort(0.03 + products * 1.4e-4, products * 0.02);
  }

  /** So many times as much, within one theorem. */
  Effort times(int count) {
    return new Effort(seconds * count, megabytes * count);
  }

  /** This, and afterwards the other. */
  Effort then(Effort other) {
    return new Effort(seconds + other.seconds, Math.max(megabytes, other.megabytes));
  }

  /** Refuses a theorem that no usual machine could check. */
  Effort requireFeasible() {
    if (megabytes > MAX_MEGABYTES) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "Lean would need an estimated %,.0f GB to check it, and the limit is %.0f GB",
              megabytes / 1000,
              MAX_MEGABYTES / 1000));
    }
    return this;
  }
}
