package exactrl;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Messages for names that are not known. */
public final class Names {
  private static final int LONGEST_QUOTED = 60;

  private Names() {}

  /** Says that {@code name} is no known {@code kind}, and offers the nearest one or else all. */
  public static String unknown(String kind, String name, Collection<String> known) {
    String advice =
        nearest(name, known)
            .map(near -> "did you mean '" + near + "'?")
            .orElseGet(() -> "known: " + String.join(", ", known));
    return "unknown " + kind + " " + quote(name) + "; " + advice;
  }

  /** The user's text in quotes, on one line and cut to a readable length. */
  public static String quote(String text) {
    String shown =
        text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
  }

  private static Optional<String> nearest(String name, Collection<String> known) {
    if (name.length() > LONGEST_QUOTED) {
      return Optional.empty();
    }
    return known.stream()
        .min(Comparator.comparingInt(candidate -> editDistance(name, candidate)))
        .filter(near -> editDistance(name, near) <= Math.max(2, name.length() / 3));
  }

  private static int editDistance(String first, String second) {
    String a = first.toLowerCase(Locale.ROOT);
    String b = second.toLowerCase(Locale.ROOT);
    int[][] distance = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        distance[i][j] =
            i == 0 || j == 0
                ? i + j
                : Math.min(
                    Math.min(distance[i - 1][j], distance[i][j - 1]) + 1,
                    distance[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
      }
    }
    return distance[a.length()][b.length()];
  }
}
