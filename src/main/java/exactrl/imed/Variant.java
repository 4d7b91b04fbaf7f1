package exactrl.imed;

import exactrl.InvalidInputException;
import exactrl.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Which divergence the index uses. */
public enum Variant {
  /** The index N·K + ln N, where K is the divergence K_inf. */
  KINF,
  /** What the Python package statrl computes: K + ln B for K, with λ ending 0.01/B earlier. */
  STATRL;

  /** The variant called "kinf" or "statrl". */
  public static Variant parse(String name) {
    List<String> names = Arrays.stream(values()).map(Variant::toString).toList();
    if (!names.contains(name)) {
      throw new InvalidInputException("variant", Names.unknown("variant", name, names));
    }
    return values()[names.indexOf(name)];
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
