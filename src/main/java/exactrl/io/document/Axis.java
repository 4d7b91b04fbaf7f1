package exactrl.io.document;

import exactrl.Names;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's states, or its actions. The first labels fix their order, and later ones follow it. */
public final class Axis {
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
      return Set.copyOf(keys()).equals(Set.copyOf(other.keys()));
    }

    /** Labels match in any letter case. */
    List<String> keys() {
      return labels.stream().map(label -> label.toLowerCase(Locale.ROOT)).toList();
    }
  }

  private final int size;
  private Side known = Side.BLANK;
  private @Nullable Node reordered;
  private @Nullable Node byPosition;

  public Axis(int size) {
    this.size = size;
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

  /** For each state or action in the model's order, where this side of the array has it. */
  public int[] match(Node array, Side side) {
    List<String> labels = side.keys();
    boolean isLabelled = size > 1 && labels.size() == size && Set.copyOf(labels).size() == size;
    if (size > 1 && labels.size() == size && !isLabelled && side.areNames()) {
      throw array.error("has a label twice");
    }
    if (isLabelled && !side.isLike(known)) {
      if (side.areNames() && known.areNames()) {
        String odd =
            side.labels()
                .get(
                    IntStream.range(0, size)
                        .filter(i -> !known.keys().contains(labels.get(i)))
                        .min()
                        .orElseThrow());
        throw array.error(
            "the label "
                + Names.quote(odd)
                + " is not among those before it, "
                + Names.quote(String.join(", ", known.labels())));
      }
      if (side.areNames() || known.labels().isEmpty()) {
        byPosition = known.labels().isEmpty() ? byPosition : array;
        known =
            new Side(
                side.role() == Role.GUESS ? side.labels() : ordered(side.labels()), side.role());
      }
    }
    boolean isMatched = isLabelled && side.isLike(known);
    if (isMatched && side.role().compareTo(known.role()) < 0) {
      known = new Side(known.labels(), side.role());
    }
    if (!isMatched) {
      byPosition = array;
    } else if (!labels.equals(known.keys())) {
      reordered = array;
    }
    if (reordered != null && byPosition != null) {
      throw reordered.error(
          "its labels are out of order, and not every array of the model has them to match by;"
              + " label all alike, or sort all alike");
    }
    return !isMatched || labels.equals(known.keys())
        ? IntStream.range(0, size).toArray()
        : known.keys().stream().mapToInt(labels::indexOf).toArray();
  }
}
