package exactrl.certificate.trap;

import static exactrl.enclosure.Rounding.addUp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The distributions whose cumulative masses lie between two bounds. The last mass is always 1, so d
 * states have d − 1 pairs of bounds.
 */
public final class MassBox {
  private final double[] low;
  private final double[] high;

  /** Tightens the bounds until they rise from 0 to 1, as cumulative masses do. NaN is no bound. */
  public MassBox(double[] low, double[] high) {
    if (low.length != high.length) {
      throw new IllegalArgumentException("a box needs as many lower bounds as upper ones");
    }
    this.low = new double[low.length];
    this.high = new double[low.length];
    double floor = 0;
    double ceiling = 1;
    for (int up = 0, down = low.length - 1; down >= 0; up++, down--) {
      floor = low[up] > floor ? low[up] : floor;
      ceiling = high[down] < ceiling ? high[down] : ceiling;
      this.low[up] = floor;
      this.high[down] = ceiling;
    }
  }

  public static MassBox simplex(int states) {
    double[] ones = new double[states - 1];
    Arrays.fill(ones, 1);
    return new MassBox(new double[states - 1], ones);
  }

  public int size() {
    return low.length;
  }

  public double low(int rank) {
    return low[rank];
  }

  public double high(int rank) {
    return high[rank];
  }

  public double[] low() {
    return low.clone();
  }

  public double[] high() {
    return high.clone();
  }

  /** Rounded up. */
  public double width(int rank) {
    return addUp(high[rank], -low[rank]);
  }

  /** At least the ℓ¹ distance of any two distributions in the box: each cₖ enters two masses. */
  public double diameter() {
    return Math.min(2, 2 * totalWidth());
  }

  /** Rounded up. */
  public double totalWidth() {
    double total = 0;
    for (int rank = 0; rank < size(); rank++) {
      total = addUp(total, width(rank));
    }
    return total;
  }

  public MassBox intersection(MassBox other) {
    return new MassBox(
        IntStream.range(0, size()).mapToDouble(k -> Math.max(low[k], other.low[k])).toArray(),
        IntStream.range(0, size()).mapToDouble(k -> Math.min(high[k], other.high[k])).toArray());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MassBox box
        && Arrays.equals(low, box.low)
        && Arrays.equals(high, box.high);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(low) + Arrays.hashCode(high);
  }

  @Override
  public String toString() {
    return Arrays.toString(low) + " to " + Arrays.toString(high);
  }
}
