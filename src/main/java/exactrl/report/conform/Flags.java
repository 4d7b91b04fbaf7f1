package exactrl.report.conform;

import exactrl.Hint;

/** The library's hints in the terms of the command line. */
public final class Flags {
  private Flags() {}

  public static String advice(Hint hint) {
    return switch (hint) {
      case NORMALIZE -> "--normalize divides each row by its sum";
      case BREAK_TIES -> "--break-ties serves the lower state first";
      case GIVE_ALPHA -> "give the field 'alpha', or --alpha";
      case CHOOSE_EPISODES ->
          "--episodes stop pays nothing after one, and --episodes restart goes on from 'start'";
      case RAISE_MAX_REWARD -> "--max-reward raises that";
      case JUDGE_IN_DOUBLES -> "floating-point code is judged with --field double";
    };
  }
}
