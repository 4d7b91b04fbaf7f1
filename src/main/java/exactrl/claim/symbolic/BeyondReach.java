package exactrl.claim.symbolic;

import java.util.Locale;

/** Ends a proof that cannot be finished, with the reason. */
public final class BeyondReach extends RuntimeException {
  public static final String OUT_OF_STEPS = "Z3 reached its limit of steps";

  private static final long serialVersionUID = 1;

  public BeyondReach(String reason) {
    super(reason, null, false, false);
  }

  /** Gives up once there are more of something than the limit. */
  public static void past(double count, long limit, String things) {
    if (count > limit) {
      throw new BeyondReach(
          String.format(Locale.ROOT, "a proof needs more than %,d %s", limit, things));
    }
  }
}
