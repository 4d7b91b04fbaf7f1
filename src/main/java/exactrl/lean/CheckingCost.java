package exactrl.lean;

import java.util.Locale;

/**
 * An estimate of what Lean needs to check something. The rates are measured; docs/speed.md says
 * how.
 *
 * @param megabytes the peak, beyond what Lean needs for the library
 */
record CheckingCost(double seconds, double megabytes) {
  static final CheckingCost NONE = new CheckingCost(0, 0);
  static final CheckingCost LIBRARY = new CheckingCost(30, 0);
  static final CheckingCost MODULE = new CheckingCost(0.7, 0);
  static final double BASE_MEGABYTES = 500;

  /** The most memory that one exported file may be expected to need. */
  private static final double MAX_MEGABYTES = 16_000;

  /** One theorem that takes this many products of fractions. The kernel keeps all results. */
  static CheckingCost ofFractions(double products) {
    return new CheckingCost(0.03 + products * 2e-3, products * 0.15);
  }

  /** Reading each entry of a list, which the kernel walks from its start each time. */
  static double productsToRead(double entries) {
    return entries * entries / 50;
  }

  /** One theorem that takes this many products of integers. */
  static CheckingCost ofIntegers(double products) {
    return new CheckingCost(0.03 + products * 1.4e-4, products * 0.02);
  }

  /** So many times as much, within one theorem. */
  CheckingCost times(int count) {
    return new CheckingCost(seconds * count, megabytes * count);
  }

  /** This, and afterwards the other. */
  CheckingCost then(CheckingCost other) {
    return new CheckingCost(seconds + other.seconds, Math.max(megabytes, other.megabytes));
  }

  /** Refuses a theorem that no usual machine could check. */
  CheckingCost requireFeasible() {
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
