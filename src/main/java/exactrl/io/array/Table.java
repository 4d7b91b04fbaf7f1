package exactrl.io.array;

import com.fasterxml.jackson.core.JsonProcessingException;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.Work;
import exactrl.io.document.Origin;
import exactrl.io.file.InputLimits;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of a text file whose cells are separated by commas, semicolons, tabs, bars or spaces,
 * and the record of what is passed over. A model can name any file, so no error quotes a cell
 * before the file has proved to be a table.
 */
public final class Table {
  /** A cell in quotes, which may hold a line break. */
  private static final String QUOTED = "(?<![^,;\t\r\n])\"(?:[^\"]++|\"\")*+\"(?![^,;\t\r\n])";

  private static final Pattern LINE =
      Pattern.compile("(?!\\z)((?:[^\r\n\"]++|" + QUOTED + "|\")*+)\r?\n?");

  /** Not a spreadsheet's error, such as #N/A or #DIV/0!. */
  private static final Pattern COMMENT = Pattern.compile("\\s*+\"?(%|#(?!N/A|[A-Z/0]++[!?]))++");

  /** Octave's and Matrix Market's comments say when the numbers below are not the entries. */
  private static final Pattern PACKED =
      Pattern.compile("# (ndims:|type: (?!(float |bool |u?int\\d+ )?(matrix|scalar)$))|%%Matrix");

  private static final Pattern CAPTION = Pattern.compile("(?i)table|figure|sheet|page");

  private static final Pattern PUNCTUATION = Pattern.compile("[,;\t]");
  private static final Pattern SPACES = Pattern.compile(" ++");

  private record Comment(int line, String text, int pastMark) {}

  private final Origin origin;
  private final char separator;
  private final List<Row> rows = new ArrayList<>();
  private final List<Comment> comments = new ArrayList<>();
  private final BitSet unreadLines = new BitSet();
  private long values;

  // A comma is decimal if one cell or the separator rules out thousands, and no cell has a point.
  private boolean hasPoint;
  private boolean hasSureComma;
  private String firstComma = "";
  private int lineOfFirstComma;

  /** Where a vector is wanted, lines like "0,25" are a column with decimal commas. */
  public Table(Origin origin, String text, boolean wantsVector) throws IOException {
    this.origin = origin;
    Deque<String> lines = lines(text);
    separator =
        Separators.choose(
            origin,
            lines.stream().filter(l -> !l.isBlank() && !COMMENT.matcher(l).lookingAt()).toList(),
            wantsVector);
    boolean followsGap = false;
    String above = "";
    for (int number = 1; !lines.isEmpty(); ) {
      Work.checkTime();
      String written = lines.remove();
      boolean hasBreaks = written.indexOf('\n') >= 0 || written.indexOf('\r') >= 0;
      List<String> parts = hasBreaks ? written.lines().toList() : List.of(written);
      String line = String.join(" ", parts);

      // Among numbers, this is how pandas writes a missing one.
      if (line.equals("\"\"")
          && (CellText.isNumber(above) || lines.stream().limit(1).anyMatch(CellText::isNumber))) {
        throw error(number, "the cell in column 1 is empty");
      }
      Matcher mark = COMMENT.matcher(line);
      if (mark.lookingAt()) {
        addComment(new Comment(number, line, mark.end()));
      } else {
        followsGap = !addRow(number, line, followsGap);
      }
      above = line;
      number += parts.size();
    }
    refuseCommentsThatCouldBeRows();
  }

  private Deque<String> lines(String text) {
    Stream<String> all =
        text.indexOf('"') < 0
            ? text.lines()
            : LINE.matcher(text).results().map(line -> line.group(1));
    List<String> lines = all.limit(InputLimits.TABLE_LINES + 1L).toList();
    int longest = lines.stream().mapToInt(String::length).max().orElse(0);
    Limits.require(origin.source(), "the number of lines", lines.size(), InputLimits.TABLE_LINES);
    Limits.require(origin.source(), "the length of a line", longest, InputLimits.LINE);
    return new ArrayDeque<>(lines);
  }

  /** Returns false if the line has no cell. */
  private boolean addRow(int number, String line, boolean followsGap) throws IOException {
    String content = Separators.withoutEndComment(line);
    unreadLines.set(number, content.length() < line.length());
    List<String> cells;
    try {
      cells = Separators.split(content, separator);
    } catch (JsonProcessingException e) {
      throw error(number, "a cell is too long, or its quotes do not close at its end");
    }
    Row row = counted(number, cells, followsGap);
    return row.size() > 0 && rows.add(row);
  }

  private Row counted(int line, List<String> cells, boolean followsGap) {
    values += cells.size();
    Limits.require(origin.at(line), "the number of values", values, InputLimits.VALUES);
    return Row.of(line, cells, followsGap);
  }

  private void addComment(Comment comment) {
    if (PACKED.matcher(comment.text).lookingAt()
        || (comment.text.startsWith("# name:") && !rows.isEmpty())) {
      throw error(
          comment.line, "what follows is not one plain array; save full(x) alone, with csvwrite");
    }

    unreadLines.set(comment.line);
    comments.add(comment);
  }

  /**
   * Where rows start with a label, "#2,0.5,0.5" may be the row of the state "#2". It is in doubt if
   * it has an entry wherever such a row has a number, or if there is no row to compare it with.
   */
  private void refuseCommentsThatCouldBeRows() throws IOException {
    if (comments.isEmpty()) {
      return;
    }
    List<Row> data = rows.stream().filter(this::holdsData).toList();
    Optional<Row> labelled =
        data.stream().filter(row -> !CellText.isNumber(row.get(0))).reduce((a, b) -> b);
    for (Comment comment : labelled.isPresent() || data.isEmpty() ? comments : List.<Comment>of()) {
      try {
        Row row =
            Row.of(
                comment.line,
                Separators.split(Separators.withoutEndComment(comment.text), separator),
                false);
        if (isShapedLike(row, labelled.orElse(row))) {
          throw error(
              comment.line,
              "could be a comment, or a row whose label starts with '"
                  + comment.text.charAt(comment.pastMark - 1)
                  + "'; rename the label, or remove the line");
        }
      } catch (JsonProcessingException noRow) {
        // Its quotes do not pair up, so it can only be a comment.
      }
    }
  }

  private boolean isShapedLike(Row row, Row model) {
    int[] numbers =
        IntStream.range(1, model.size()).filter(i -> CellText.isNumber(model.get(i))).toArray();
    // Only between other separators can a row leave out a last cell of remarks.
    return numbers.length > 0
        && IntStream.of(numbers).allMatch(i -> CellText.isEntry(row.get(i)))
        && (!isSpaced() || row.size() == model.size());
  }

  public Origin origin() {
    return origin;
  }

  public List<Row> rows() {
    return rows;
  }

  /** The comments above a row, each split after its last colon into what could be headings. */
  public List<Row> commentsAbove(Row row) {
    List<Row> split = new ArrayList<>();
    for (Comment comment : comments) {
      if (comment.line < row.line()) {
        String words =
            comment
                .text
                .substring(Math.max(comment.pastMark, comment.text.lastIndexOf(':') + 1))
                .strip();
        Pattern between = PUNCTUATION.matcher(words).find() ? PUNCTUATION : SPACES;
        split.add(
            counted(
                comment.line,
                between
                    .splitAsStream(words)
                    .limit(InputLimits.VALUES + 1L)
                    .map(String::strip)
                    .toList(),
                false));
      }
    }
    return split;
  }

  public boolean isSpaced() {
    return separator == ' ';
  }

  /**
   * Whether a row has a number that is no part of a sentence, and so is never passed over. A
   * caption, or a line of words between spaces, needs two numbers side by side for that.
   */
  public boolean holdsData(Row row) {
    String first = row.get(row.indent());
    boolean isCaption = first.endsWith(":") || (isSpaced() && CAPTION.matcher(first).matches());
    for (int i = 0; i < row.size(); i++) {
      boolean countsAlone = !isCaption && (i < 2 || !isSpaced());
      if (countsAlone
          ? CellText.isEntry(row.get(i))
          : CellText.isNumber(row.get(i)) && CellText.isNumber(row.get(i + 1))) {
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
    unreadLines.set(row.line());
  }

  /** A commented header is read after all. */
  public void use(Row row) {
    unreadLines.clear(row.line());
  }

  public void passOverRowNumbers() {
    origin.reading().passOver(origin.source(), "the row numbers");
  }

  /** Refuses a column that marks the end of an episode, since the model would differ without it. */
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
    int unread = unreadLines.cardinality();
    if (unread > 0) {
      List<String> first = unreadLines.stream().limit(8).mapToObj(String::valueOf).toList();
      String more = unread > 8 ? " and " + (unread - 8) + " more" : "";
      String lines = (unread > 1 ? "lines " : "line ") + String.join(", ", first) + more;

      origin.reading().passOver(origin.source(), "the text on " + lines);
    }
  }

  public InvalidInputException error(int line, String reason) {
    return new InvalidInputException(origin.at(line), reason);
  }
}
