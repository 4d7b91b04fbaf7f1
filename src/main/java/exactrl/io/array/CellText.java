package exactrl.io.array;

import java.util.regex.Pattern;

/** Tells what a table's cell holds. */
public final class CellText {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)[-+\u2212]?((\\d++[.,]?\\d*+|[.,]\\d++)(e[-+\u2212]?\\d++)?( ?/ ?\\d++)?"
              + "|0x[\\da-f.]++(p[-+]?\\d++)?|inf(inity)?)");
  private static final Pattern MISSING =
      Pattern.compile(
          "(?i)-?nan|<?na>?|n/a|null|missing|tbd|#\\D.*|[-?.\u2013\u2014\u2026\u22ee]++");

  /** Not a tuple such as (0, 1), which is how Python names the cell of a grid. */
  private static final Pattern DAMAGED =
      Pattern.compile("(?!\\(\\d++, \\d)[-+(~\\p{Sc}]*+\\p{Nd}[\\p{Nd}.,'\\h]*+[%*)\\p{Sc}]*+");

  private CellText() {}

  public static boolean isNumber(String cell) {
    // A large table is all like -1.25e-03, which a scan tells several times faster than a pattern.
    int start = cell.startsWith("-") ? 1 : 0;
    int at = pastDigits(cell, start);
    boolean hasDigits = at > start;
    at = cell.startsWith(".", at) ? pastDigits(cell, at + 1) : at;
    if (at + 2 < cell.length() && (cell.startsWith("e-", at) || cell.startsWith("e+", at))) {
      at = pastDigits(cell, at + 2);
    }
    return (hasDigits && at == cell.length()) || NUMBER.matcher(cell).matches();
  }

  private static int pastDigits(String cell, int from) {
    int at = from;
    while (at < cell.length() && cell.charAt(at) >= '0' && cell.charAt(at) <= '9') {
      at++;
    }
    return at;
  }

  /** A number, what stands for a missing one, or one with marks that are not read, as in 5%. */
  public static boolean isEntry(String cell) {
    return isNumber(cell) || MISSING.matcher(cell).matches() || DAMAGED.matcher(cell).matches();
  }

  public static boolean isWord(String cell) {
    return !cell.isEmpty() && !isEntry(cell);
  }

  public static boolean isTotal(String cell) {
    return cell.matches("(?i)(grand )?(totals?|sum):?");
  }

  /** Whether a heading says that its column holds the labels of the rows. */
  static boolean isIndex(String heading) {
    return heading.matches("(?i)|unnamed: 0|index|from|states?");
  }

  static boolean isRemarks(String heading) {
    return heading.matches("(?i)(remark|note|comment|description)s?");
  }
}
