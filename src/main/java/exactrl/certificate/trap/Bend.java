package exactrl.certificate.trap;

import static exactrl.enclosure.Rounding.addDown;
import static exactrl.enclosure.Rounding.multiplyUp;

/**
 * A line above and a line below the active part of a cumulative mass, as a function of that mass.
 */
record Bend(Line above, Line below) {
  /** The slope is in [0, 1]. */
  record Line(double slope, double intercept) {}

  /**
   * For min(c, α) with c from low to high: one of its two sides above, and the chord below. The
   * function is concave, so a line that is below it at both ends is so between them.
   */
  static Bend of(double low, double high, double alpha, boolean expectedActive) {
    double atLow = Math.min(low, alpha);
    double atHigh = Math.min(high, alpha);
    double slope = low < high ? (atHigh - atLow) / (high - low) : 0;
    double intercept =
        Math.min(
            addDown(atLow, -multiplyUp(slope, low)), addDown(atHigh, -multiplyUp(slope, high)));
    return new Bend(
        expectedActive ? new Line(1, 0) : new Line(0, alpha), new Line(slope, intercept));
  }

  /**
   * For the difference between two distributions, whose c differ by some z with |z| ≤ gap. Their
   * active parts differ by something between 0 and z, which is within gap/2 of z/2.
   */
  static Bend ofDifference(double gap) {
    double half = multiplyUp(gap, 0.5);
    return new Bend(new Line(0.5, half), new Line(0.5, -half));
  }
}
