package exactrl.enclosure;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where the lines of a matrix are not 0. */
final class Support {
  /** A vectorised loop over a whole line is about this many times quicker for each entry. */
  private static final int SPEEDUP = 8;

  private final int[] @Nullable [] places;
  private final int mostTerms;
  private final long entries;
  private final boolean isDense;

  Support(double[][] lines) {
    places = new int[lines.length][];
    int[] terms = new int[lines[0].length];
    int denseLines = 0;
    for (int j = 0; j < lines.length; j++) {
      int[] few = fewPlaces(lines[j]);
      places[j] = few;
      if (few == null) {
        denseLines++;
      } else {
        for (int place : few) {
          terms[place]++;
        }
      }
    }
    mostTerms = denseLines + Arrays.stream(terms).max().orElse(0);
    entries = (long) denseLines * terms.length + Arrays.stream(terms).sum();
    isDense = 2 * denseLines > lines.length;
  }

  /** The places of a line, if they are few. */
  int @Nullable [] ifSparse(int line) {
    return places[line];
  }

  /** How many entries a pass over the lines visits. */
  long entries() {
    return entries;
  }

  /** Whether most lines are too full to have their places listed. */
  boolean isDense() {
    return isDense;
  }

  /** No place has more lines that are not 0. */
  int mostTerms() {
    return mostTerms;
  }

  private static int @Nullable [] fewPlaces(double[] line) {
    int[] found = new int[line.length / SPEEDUP];
    int count = 0;
    for (int i = 0; i < line.length; i++) {
      if (line[i] != 0) {
        if (count == found.length) {
          return null;
        }
        found[count++] = i;
      }
    }
    return Arrays.copyOf(found, count);
  }
}
