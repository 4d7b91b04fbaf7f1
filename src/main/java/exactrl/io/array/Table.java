package exactrl.io.array;

import com.fasterxml.jackson.core.JsonProcessingException;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.io.document.Cells;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.file.InputLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The rows of a text file whose cells are separated by commas, semicolons, tabs, bars or spaces. A
 * model can name any file, so no error quotes a cell before the file has proved to be a table.
 */
public final class Table {
  private static final Pattern COMMENT = Pattern.compile("\\s*+\"?(%|#(?!N/A|[A-Z/0]++[!?]))++");
  private static final Pattern CAPTION = Pattern.compile("(?i)table|figure|sheet|page");
  private static final Pattern QUOTED_CELL =
      Pattern.compile("(?m)(?<=^|[,;\\t])\"([^\"]++|\"\")*+\"(?=$|[,;\\t])");

  /** Stands for a line break inside a cell, until the lines have been numbered. */
  private static final char BREAK = '\u001e';

  /** Octave's and Matrix Market's comments say when the numbers below are not the entries. */
  private static final Pattern PACKED =
      Pattern.compile("# (ndims:|type: (?!(float |bool |u?int\\d+ )?(matrix|scalar)$))|%%Matrix");

  /** A line that is not empty, without the empty cells at its end. */
  public record Row(int line, Cells cells, int start, int size, boolean followsGap) {
    /** Past the row's end, cells are empty. */
    public String get(int column) {
      return column < size ? cells.text(start + column) : "";
    }

    public List<String> from(int column) {
      return IntStream.range(column, size).mapToObj(this::get).toList();
    }

    int indent() {
      return IntStream.range(0, size).filter(i -> !get(i).isEmpty()).findFirst().orElse(0);
    }

    /** Whether it is punctuated as labels are not, like "Source: us" or "P =". */
    public boolean isRemark() {
      return String.join(" ", from(0)).matches(".*([:=]( .*)?|```.*)");
    }

    public boolean isSentence() {
      return String.join(" ", from(0)).strip().split(" +", -1).length > 2
          && from(0).stream().noneMatch(CellText::isEntry);
    }
  }

  private final Origin origin;
  private final char separator;
  private final Cells cells = new Cells();
  private final List<Row> rows = new ArrayList<>();
  private final List<Row> comments = new ArrayList<>();
  private final SortedSet<Integer> unread = new TreeSet<>();
  private boolean hasPoint;
  private boolean hasSureComma;
  private String firstComma = "";
  private int lineOfFirstComma;

  /** Where a vector is wanted, lines like "0,25" are a column with decimal commas. */
  public Table(Origin origin, String text, boolean wantsVector) throws IOException {
    this.origin = origin;
    List<String> lines = withBreaksMarked(text).lines().limit(InputLimits.VALUES + 1L).toList();
    Limits.require(origin.source(), "the number of lines", lines.size(), InputLimits.VALUES);
    List<String> content =
        lines.stream().filter(l -> !l.isBlank() && !COMMENT.matcher(l).lookingAt()).toList();
    char best = Separators.choose(content);
    separator = best == ',' && wantsVector && isColumnOfCommas(content) ? ';' : best;
    boolean followsGap = false;
    int breaks = 0;
    for (int i = 0; i < lines.size(); i++) {
      int number = i + 1 + breaks;
      String line = lines.get(i);
      if (line.indexOf(BREAK) >= 0) {
        breaks += (int) line.chars().filter(c -> c == BREAK).count();
        line = line.replace(BREAK, ' ');
      }
      Matcher mark = COMMENT.matcher(line);
      if (mark.lookingAt()) {
        addComment(line, mark.end(), number);
        continue;
      }
      // Among numbers, this is how pandas writes a missing one.
      if (line.equals("\"\"")
          && lines.subList(Math.max(i - 1, 0), Math.min(i + 2, lines.size())).stream()
              .anyMatch(CellText::isNumber)) {
        throw error(number, "the cell in column 1 is empty");
      }
      Row row = row(split(withoutComment(line, number), number), number, followsGap);
      followsGap = row.size() == 0;
      if (!followsGap) {
        rows.add(row);
      }
    }
  }

  public Origin origin() {
    return origin;
  }

  public List<Row> rows() {
    return rows;
  }

  /** The comments above a row, split into what could be headings. */
  public List<Row> commentsAbove(Row row) {
    return comments.stream().filter(comment -> comment.line() < row.line()).toList();
  }

  public boolean isSpaced() {
    return separator == ' ';
  }

  /** Whether a row has a number that is no part of a sentence. It is never passed over. */
  public boolean holdsData(Row row) {
    String first = row.get(row.indent());
    boolean isCaption = first.endsWith(":") || (isSpaced() && CAPTION.matcher(first).matches());
    for (int i = 0; i < row.size(); i++) {
      if (CellText.isEntry(row.get(i))
          && ((!isCaption && (i < 2 || !isSpaced()))
              || (CellText.isNumber(row.get(i)) && CellText.isNumber(row.get(i + 1))))) {
        return true;
      }
    }
    return false;
  }

  /** A cell's number, as {@link exactrl.field.Rationals#parse} reads it. */
  public String number(Row row, int column) {
    String cell = row.get(column);
    if (!CellText.isNumber(cell)) {
      throw error(
          row.line(),
          "the cell in column "
              + (column + 1)
              + (cell.isEmpty() ? " is empty" : " is not a plain number")
              + (holdsData(row) ? "" : "; fill it in, or if the line is a note, start it with #"));
    }
    hasPoint |= cell.indexOf('.') >= 0;
    if (cell.indexOf(',') >= 0) {
      hasSureComma |= separator == ';' || !cell.matches("\\D?[1-9]\\d{0,2},\\d{3}");
      lineOfFirstComma = firstComma.isEmpty() ? row.line() : lineOfFirstComma;
      firstComma = firstComma.isEmpty() ? cell : firstComma;
    }
    return origin.floats().ofCell(cell.replace(',', '.'));
  }

  public void passOver(Row row) {
    unread.add(row.line());
  }

  /** A commented header is read after all. */
  public void use(Row row) {
    unread.remove(row.line());
  }

  public void passOverColumn(Row header, int column) {
    String heading = header.get(column);
    if (heading
        .replaceAll("(?<=[a-z])(?=[A-Z])", "_")
        .toLowerCase(Locale.ROOT)
        .matches("(.*[^a-z]|is)?(done|terminated|terminal|truncated)s?([^a-z].*)?")) {
      throw error(
          header.line(),
          "column "
              + (column + 1)
              + " seems to mark the end of an episode; name it 'terminated' if nothing follows such a"
              + " transition, and remove it if it marks a time limit");
    }
    String name = heading.isEmpty() ? "" : " " + Names.quote(heading);
    origin.reading().passOver(origin.source(), "column " + (column + 1) + name);
  }

  /** To be called once every {@link #number} has been read. */
  public void finish() {
    if (!firstComma.isEmpty() && (hasPoint || !hasSureComma)) {
      throw error(
          lineOfFirstComma,
          "the comma in "
              + Names.quote(firstComma)
              + (hasPoint ? ", beside cells with a point," : "")
              + " could mark decimals or thousands; write decimal points and no other marks");
    }
    if (!unread.isEmpty()) {
      List<String> first = unread.stream().limit(8).map(String::valueOf).toList();
      String more = unread.size() > 8 ? " and " + (unread.size() - 8) + " more" : "";
      String lines = (unread.size() > 1 ? "lines " : "line ") + String.join(", ", first) + more;
      origin.reading().passOver(origin.source(), "the text on " + lines);
    }
  }

  public InvalidInputException error(int line, String reason) {
    return new InvalidInputException(origin.at(line), reason);
  }

  private static String withBreaksMarked(String text) {
    return text.indexOf('"') < 0
        ? text
        : QUOTED_CELL
            .matcher(text)
            .replaceAll(
                cell ->
                    Matcher.quoteReplacement(
                        cell.group()
                            .replace("\r\n", "\n")
                            .replace('\r', BREAK)
                            .replace('\n', BREAK)));
  }

  private boolean isColumnOfCommas(List<String> lines) {
    List<String> numbers =
        lines.stream().map(String::strip).filter(line -> line.matches("[-\\d].*")).toList();
    if (numbers.size() < 2
        || !numbers.stream().allMatch(line -> line.matches("-?\\d++(,\\d++([eE][-+]?\\d++)?)?"))
        || lines.stream()
            .anyMatch(line -> line.matches("\"?(\\p{L}[\\w ]*+)?\"?,\"?\\w[\\w ]*+\"?"))) {
      return false;
    }
    List<String> wholes = numbers.stream().map(line -> line.replaceFirst(",.*", ",")).toList();
    if (IntStream.range(0, wholes.size()).allMatch(i -> wholes.get(i).equals(i + ","))
        || (numbers.size() == 2 && numbers.get(0).equals("0,1"))) {
      throw error(
          0,
          Names.quote(numbers.get(1))
              + " could be two cells of a table with pandas' header or index, or have a decimal"
              + " comma; save with header=False and index=False, and with decimal points");
    }
    return true;
  }

  private void addComment(String line, int start, int number) {
    if (PACKED.matcher(line).lookingAt() || (line.startsWith("# name:") && !rows.isEmpty())) {
      throw error(number, "what follows is not one plain array; save full(x) alone, with csvwrite");
    }
    unread.add(number);
    if (rows.isEmpty()) {
      String words = line.substring(Math.max(start, line.lastIndexOf(':') + 1)).strip();
      String between = words.matches(".*[,;\t].*") ? " *+[,;\t] *+" : " ++";
      comments.add(row(List.of(words.split(between, -1)), number, false));
    }
  }

  private String withoutComment(String line, int number) {
    Matcher mark = Separators.END_COMMENT.matcher(line);
    if (line.indexOf('#') < 0 || !mark.find() || line.indexOf('"', mark.end()) >= 0) {
      return line;
    }
    unread.add(number);
    return line.substring(0, mark.start());
  }

  private List<String> split(String line, int number) throws IOException {
    try {
      return Separators.split(line, separator);
    } catch (JsonProcessingException e) {
      throw error(number, "a cell is too long, or its quotes do not close at its end");
    }
  }

  private Row row(List<String> texts, int line, boolean followsGap) {
    int size = texts.size();
    while (size > 0 && texts.get(size - 1).isEmpty()) {
      size--;
    }
    Limits.require(
        origin.at(line), "the number of values", cells.size() + size, InputLimits.VALUES);
    texts.subList(0, size).forEach(text -> cells.add(Node.Kind.STRING, line, text));
    return new Row(line, cells, cells.size() - size, size, followsGap);
  }
}
