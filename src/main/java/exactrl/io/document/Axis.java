package exactrl.io.document;

import exactrl.Names;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's states, or its actions. The first labels fix their order, and later ones follow it. */
public final class Axis {
  private static final Pattern DRESSED_NUMBER =
      Pattern.compile("^(?:[VX]|\\[,?)(\\d++)(?:,?])?$|^(\\d++)\\.0$");
  private static final Pattern DIRECTION = Pattern.compile("(?i)^(to|next|from)[ _.](?=.)");

  /** Names must agree with all other names. The rest are matched where they do. */
  public enum Role {
    NAMES,
    /** Such as 1, 2, 3 or s0, s1, s2, which may only say where a row is. */
    COUNT,
    /** Words that may be a title or a comment. */
    GUESS
  }

  /** What a table has along one side. */
  public record Side(List<String> labels, Role role) {
    public static final Side BLANK = new Side(List.of(), Role.GUESS);

    public static Side of(List<String> labels) {
      String prefix = labels.stream().findFirst().orElse("").replaceFirst("\\d++$", "");
      boolean isCount = counts(labels.stream().map(label -> label.replace(prefix, "")).toList());
      return new Side(labels, isCount ? Role.COUNT : Role.NAMES);
    }

    /** The labels in a table's cells. R writes 1 as V1, X1, [,1] or [1,], and pandas as 1.0. */
    public static Side ofCells(List<String> cells) {
      return cells.stream().allMatch(String::isEmpty)
          ? BLANK
          : of(
              cells.stream()
                  .map(cell -> DRESSED_NUMBER.matcher(cell).replaceFirst("$1$2"))
                  .map(cell -> DIRECTION.matcher(cell).replaceFirst(""))
                  .toList());
    }

    public Side asGuess() {
      return new Side(labels, Role.GUESS);
    }

    /** Integers out of order say nothing of the other side, which may be sorted. */
    Side or(Side other) {
      boolean isUnlabelled =
          labels.isEmpty() || (role == Role.GUESS && other.role != Role.GUESS && !isLike(other));
      return isUnlabelled && other.labels.equals(ordered(other.labels)) ? other : this;
    }

    public boolean areNames() {
      return role == Role.NAMES;
    }

    public boolean isLike(Side other) {
      return new HashSet<>(keys()).equals(new HashSet<>(other.keys()));
    }

    List<String> keys() {
      return labels.stream().map(Axis::key).toList();
    }
  }

  private final int size;
  private final int[] inOrder;
  private Side known = Side.BLANK;
  // An array that was put in order by its labels, and one that had none to go by. Both is too many.
  private @Nullable Node reordered;
  private @Nullable Node byPosition;

  public Axis(int size) {
    this.size = size;
    inOrder = IntStream.range(0, size).toArray();
  }

  /** Whether the labels are 0, 1, 2 and so on, or 1, 2, 3. */
  public static boolean counts(List<String> labels) {
    int from = labels.indexOf("1") == 0 ? 1 : 0;
    return IntStream.range(0, labels.size())
        .allMatch(i -> labels.get(i).equals(Integer.toString(from + i)));
  }

  public static boolean areIntegers(List<String> labels) {
    return labels.stream().allMatch(label -> label.matches("-?\\d{1,18}"));
  }

  /** Integers by their value, and names as they come. */
  public static List<String> ordered(List<String> labels) {
    return areIntegers(labels)
        ? labels.stream().sorted(Comparator.comparing(BigInteger::new)).toList()
        : labels;
  }

  /** The labels, unless they say no more than the numbers from 0. */
  public static List<String> shown(List<String> labels) {
    return labels.contains("0") && counts(labels) ? List.of() : labels;
  }

  public List<String> names() {
    return known.role() == Role.GUESS ? List.of() : shown(known.labels());
  }

  /**
   * For each state or action in the model's order, where this side of the array has it. Not to be
   * changed.
   */
  public int[] match(Node array, Side side) {
    List<String> labels = side.keys();
    boolean isFull = size > 1 && labels.size() == size;
    boolean isLabelled = isFull && new HashSet<>(labels).size() == size;
    if (isFull && !isLabelled && side.areNames()) {
      throw array.error("has a label twice");
    }
    if (!isLabelled || !agreesWith(array, side)) {
      byPosition = array;
    } else if (!labels.equals(known.keys())) {
      reordered = array;
    }
    if (reordered != null && byPosition != null) {
      throw reordered.error(
          "its labels are out of order, and not every array of the model has them to match by;"
              + " label all alike, or sort all alike");
    }
    if (reordered == null) {
      return inOrder;
    }
    Map<String, Integer> positions = new HashMap<>();
    labels.forEach(label -> positions.put(label, positions.size()));
    return known.keys().stream().mapToInt(positions::get).toArray();
  }

  /**
   * Whether the labels are the known ones, or become them: any do at first, and names replace
   * others.
   */
  private boolean agreesWith(Node array, Side side) {
    if (side.isLike(known)) {
      known =
          side.role().compareTo(known.role()) < 0 ? new Side(known.labels(), side.role()) : known;
      return true;
    }
    if (side.areNames() && known.areNames()) {
      Set<String> keys = new HashSet<>(known.keys());
      String odd =
          side.labels().stream()
              .filter(label -> !keys.contains(key(label)))
              .findFirst()
              .orElseThrow();
      throw array.error(
          "the label "
              + Names.quote(odd)
              + " is not among those before it, "
              + Names.quote(String.join(", ", known.labels())));
    }
    if (!known.labels().isEmpty()) {
      if (!side.areNames()) {
        return false;
      }
      // The arrays with the replaced labels went by position after all.
      byPosition = array;
    }
    known =
        new Side(side.role() == Role.GUESS ? side.labels() : ordered(side.labels()), side.role());
    return true;
  }

  /** Labels match in any letter case, and however their accents are encoded. */
  private static String key(String label) {
    return Normalizer.normalize(label, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
