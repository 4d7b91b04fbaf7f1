package exactrl.io;

import java.util.regex.Pattern;

/** Tells what a table's cell holds. */
final class Cell {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)[-+\u2212]?((\\d++[.,]?\\d*+|[.,]\\d++)(e[-+\u2212]?\\d++)?( ?/ ?\\d++)?"
              + "|0x[\\da-f.]++(p[-+]?\\d++)?|inf(inity)?)");
  private static final Pattern MISSING =
      Pattern.compile(
          "(?i)-?nan|<?na>?|n/a|null|missing|tbd|#\\D.*|[-?.\u2013\u2014\u2026\u22ee]++");
  private static final Pattern DAMAGED =
      Pattern.compile("[-+(~\\p{Sc}]*+\\p{Nd}[\\p{Nd}.,'\\h]*+[%*)\\p{Sc}]*+");

  private Cell() {}

  static boolean isNumber(String cell) {
    int digits = 0;
    for (int i = 0; i < cell.length(); i++) {
      digits += cell.charAt(i) >= '0' && cell.charAt(i) <= '9' ? 1 : 0;
    }
    boolean isPlain = digits > 0 && digits + (cell.indexOf('.') < 0 ? 0 : 1) == cell.length();
    return isPlain || NUMBER.matcher(cell).matches();
  }

  /** A number, what stands for a missing one, or one with marks that are not read, as in 5%. */
  static boolean isEntry(String cell) {
    return isNumber(cell) || MISSING.matcher(cell).matches() || DAMAGED.matcher(cell).matches();
  }

  static boolean isWord(String cell) {
    return !cell.isEmpty() && !isEntry(cell);
  }

  static boolean isTotal(String cell) {
    return cell.matches("(?i)(grand )?(totals?|sum):?");
  }
}
