package exactrl.report;

/** Fits sentences to a terminal. */
final class Lines {
  private static final int WIDTH = 80;

  private Lines() {}

  /** Breaks a line at spaces, indents what follows by two more than its start, and ends it. */
  static String wrap(String line) {
    String words = line.stripLeading();
    String margin = line.substring(0, line.length() - words.length());
    StringBuilder text = new StringBuilder(margin);
    int lineStart = 0;
    String gap = "";
    for (String word : words.split(" ", -1)) {
      if (!gap.isEmpty() && text.length() - lineStart + word.length() >= WIDTH) {
        lineStart = text.append('\n').length();
        gap = margin + "  ";
      }
      text.append(gap).append(word);
      gap = " ";
    }
    return text.append('\n').toString();
  }
}
