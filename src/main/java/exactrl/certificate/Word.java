package exactrl.certificate;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * The priority regions that an orbit visits, each named by its state. It is written with runs as
 * powers: "0 2^3 1" is 0, 2, 2, 2, 1.
 */
public final class Word {
  /** The most letters in a word. */
  public static final int MAX_LENGTH = 20_000;

  public static final Word EMPTY = new Word(new int[0], 0);

  /** A state and how often it repeats, in turn: slow orbits stay in one region for long. */
  private final int[] runs;

  private final int length;

  private Word(int[] runs, int length) {
    this.runs = runs;
    this.length = length;
  }

  /** The inverse of {@link #toString}. */
  public static Word parse(String text) {
    Word word = EMPTY;
    for (StringTokenizer parts = new StringTokenizer(text); parts.hasMoreTokens(); ) {
      String part = parts.nextToken();
      int power = part.indexOf('^');
      int state = number(power < 0 ? part : part.substring(0, power));
      int times = power < 0 ? 1 : number(part.substring(power + 1));
      if (state < 0 || times < 1) {
        throw new InvalidInputException(
            "", "expected a state, or a run such as 2^3, but found " + Names.quote(part));
      }
      word = word.then(state, times);
    }
    return word;
  }

  /** Negative for any text but a natural number. */
  private static int number(String digits) {
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  /** This word and one more letter. */
  public Word then(int state) {
    return then(state, 1);
  }

  private Word then(int state, int times) {
    Limits.require("", "the length of a word", (long) length + times, MAX_LENGTH);
    boolean continues = runs.length > 0 && runs[runs.length - 2] == state;
    int[] longer = Arrays.copyOf(runs, runs.length + (continues ? 0 : 2));
    longer[longer.length - 2] = state;
    longer[longer.length - 1] += times;
    return new Word(longer, length + times);
  }

  /** This word without its first letter. */
  public Word rest() {
    Word rest = EMPTY;
    for (int i = 0; i < runs.length; i += 2) {
      int times = runs[i + 1] - (i == 0 ? 1 : 0);
      rest = times == 0 ? rest : rest.then(runs[i], times);
    }
    return rest;
  }

  public int length() {
    return length;
  }

  public int[] letters() {
    int[] letters = new int[length];
    int filled = 0;
    for (int i = 0; i < runs.length; i += 2) {
      Arrays.fill(letters, filled, filled + runs[i + 1], runs[i]);
      filled += runs[i + 1];
    }
    return letters;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Word word && Arrays.equals(runs, word.runs);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(runs);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < runs.length; i += 2) {
      text.add(runs[i] + (runs[i + 1] == 1 ? "" : "^" + runs[i + 1]));
    }
    return text.toString();
  }
}
