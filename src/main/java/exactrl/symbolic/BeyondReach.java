package exactrl.symbolic;

import java.util.Locale;

/** Ends a proof that cannot be finished, with the reason. */
public final class BeyondReach extends RuntimeException {
  public static final String OUT_OF_STEPS = "Z3 reached its limit of steps";

  private static final long serialVersionUID = 1;

  private final boolean cutShort;

  public BeyondReach(String reason) {
    this(reason, false);
  }

  private BeyondReach(String reason, boolean cutShort) {
    super(reason, null, false, false);
    this.cutShort = cutShort;
  }

  /** The proof did not get its fair try: the clock ended it, or there was no solver. */
  public static BeyondReach cutShort(String reason) {
    return new BeyondReach(reason, true);
  }

  public boolean isCutShort() {
    return cutShort;
  }

  /** Gives up once there are more of something than the limit. */
  public static void past(double count, long limit, String things) {
    if (count > limit) {
      throw new BeyondReach(
          String.format(Locale.ROOT, "a proof needs more than %,d %s", limit, things));
    }
  }
}
