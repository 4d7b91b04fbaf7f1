package exactrl.io.array;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.io.document.ExpectedArray;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.document.TreeBuilder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an array as MATLAB writes it, {@code [.7 .3; .1 .9]}, or as Python and numpy print it. */
public final class PastedArray {
  private static final String ASSIGNMENT = "\\s*+(?:\\w++\\s*+=\\s*+)?";

  /** R's print, which starts like "[1] 0.5" or "[,1] [,2]", is a table. */
  private static final String NOT_R = "(?!\\[,?1,?] ++[-.\\d\\[])";

  private static final Pattern OPENING =
      Pattern.compile(
          ASSIGNMENT
              + "(?i:(?:\\w++\\.)?(?:(?:device)?array|matrix|tensor)\\(\\s*+)?(?=\\[)"
              + NOT_R);
  private static final Pattern BARE =
      Pattern.compile(ASSIGNMENT + "(?=[-+.\\d]++[-+.\\deE/]*+[\\s,;][-+.\\deE/\\s,;]++$)");
  private static final Pattern CLOSING =
      Pattern.compile(
          "\\s*+(?:,\\s*+(?:dtype|shape|device|requires_grad|grad_fn)=[\\w\\s.,=()':<>]*+|\\))?\\s*+;?\\s*+");
  private static final Pattern INNER_ARRAY =
      Pattern.compile("array\\((\\[[^()=]*])(?:,\\s*+dtype=\\w++)?\\)");
  private static final Pattern SCALAR_TYPE = Pattern.compile("np\\.(?:float|int)\\d++\\((.*)\\)");

  private final String text;
  private final TreeBuilder tree;
  private final Node node;
  private final boolean inOwnFile;
  private final boolean isMatlab;
  private int line;
  private int position;

  private PastedArray(String text, Origin origin, Node node) {
    this.text = text;
    this.tree = new TreeBuilder(origin, node.slot());
    this.node = node;
    this.isMatlab = text.contains(";");
    this.inOwnFile = !origin.equals(node.origin());
    this.line = inOwnFile ? 1 : node.line();
  }

  static boolean isBracketed(String text) {
    return OPENING.matcher(text).lookingAt();
  }

  /** Whether the text is an array rather than a path. */
  public static boolean looksLike(String text) {
    return isBracketed(text) || BARE.matcher(text).lookingAt();
  }

  /** The array as nested lists, in the place of {@code node}. */
  static Node read(String text, Origin origin, Node node, ExpectedArray shape) {
    Matcher opening = OPENING.matcher(text);
    String bracketed =
        opening.lookingAt()
            ? text.substring(opening.end())
            : "[" + text.substring(text.indexOf('=') + 1) + "]";
    String plain = INNER_ARRAY.matcher(bracketed.replace('\u00a0', ' ')).replaceAll("$1");
    return new PastedArray(plain, origin, node).read(shape);
  }

  private Node read(ExpectedArray shape) {
    // Between one pair of brackets, MATLAB starts a row at a line's end, but numpy wraps a vector.
    boolean hasRows = text.indexOf('[', 1) < 0 && (shape.axes() > 1 || isMatlab);
    boolean inRow = false;
    Separators separators = new Separators();
    do {
      if (position == text.length()) {
        throw error("a '[' is not closed");
      }
      char c = text.charAt(position);
      if (inRow && (c == ';' || c == '\n' || c == ']')) {
        tree.close();
        inRow = false;
      }
      if (isSeparator(c)) {
        position++;
        line += c == '\n' && inOwnFile ? 1 : 0;
        structure(c, hasRows);
        separators.see(c, hasRows);
      } else if (!skipContinuation()) {
        if (hasRows && !inRow) {
          tree.open(Node.Kind.LIST, line);
          inRow = true;
        }
        separators.seeEntry();
        tree.value(Node.Kind.DECIMAL, line, entry());
      }
    } while (!tree.isComplete());
    // MATLAB's transpose makes no difference to a vector.
    position += shape.axes() == 1 && text.startsWith("'", position) ? 1 : 0;
    if (!CLOSING.matcher(text).region(position, text.length()).matches()) {
      String rest = inOwnFile ? "text" : Names.quote(text.substring(position).strip());
      throw error("unexpected " + rest + " after the array");
    }
    return tree.root();
  }

  private void structure(char c, boolean hasRows) {
    if (c == '[') {
      tree.open(Node.Kind.LIST, line);
    } else if (c == ']') {
      tree.close();
    } else if (c == ';' && !hasRows && tree.depth() > 1) {
      throw error("a ';' inside inner brackets is not supported");
    }
  }

  /** MATLAB's "..." joins two lines; numpy's stands for entries that it left out. */
  private boolean skipContinuation() {
    if (!text.startsWith("...", position)) {
      return false;
    }
    int end = text.indexOf('\n', position);
    if (end < 0 || !text.substring(position + 3, end).isBlank() || !isMatlab) {
      throw error("the print leaves entries out at '...'; save the array with numpy.save");
    }
    position = end + 1;
    return true;
  }

  private String entry() {
    int start = position;
    while (position < text.length()
        && !isSeparator(text.charAt(position))
        && !text.startsWith("...", position)) {
      position++;
    }
    String entry = text.substring(start, position);
    String number = entry.startsWith("np.") ? SCALAR_TYPE.matcher(entry).replaceFirst("$1") : entry;
    // A file that starts with a bracket may be anything, so its words are not quoted.
    if (inOwnFile && !CellText.isNumber(number)) {
      throw error("an entry is not a number");
    }
    return number;
  }

  private static boolean isSeparator(char c) {
    return c == '[' || c == ']' || c == ',' || c == ';' || Character.isWhitespace(c);
  }

  private InvalidInputException error(String reason) {
    return inOwnFile ? tree.error(line, reason) : node.error(reason);
  }

  /** Refuses a row like "0,7 0,3", whose commas may be decimal ones, and a missing entry. */
  private final class Separators {
    private boolean afterEntry;
    private boolean pendingComma;
    private boolean byComma;
    private boolean bySpace;

    void see(char c, boolean hasRows) {
      if (c == ',') {
        if (pendingComma) {
          throw error("an entry is missing between two commas");
        }
        pendingComma = true;
      } else if (!Character.isWhitespace(c) || (c == '\n' && hasRows)) {
        afterEntry = false;
        pendingComma = false;
        byComma = false;
        bySpace = false;
      }
    }

    void seeEntry() {
      byComma |= afterEntry && pendingComma;
      bySpace |= afterEntry && !pendingComma;
      if (byComma && bySpace) {
        throw error("a row has both commas and spaces between its entries; use decimal points");
      }
      afterEntry = true;
      pendingComma = false;
    }
  }
}
