package exactrl.io.file;

/** The sizes past which input is refused. */
public final class InputLimits {
  /** Bytes in a document or an array file, and in all that an archive expands to. */
  public static final long FILE_BYTES = 1L << 28;

  /** Values in a document, an array or an archive, counting each use of a YAML alias. */
  public static final int VALUES = 1 << 24;

  /** Lists and objects inside one another, and the axes of an array. */
  public static final int NESTING = 50;

  /** Arrays in an archive. */
  public static final int ARCHIVE_ENTRIES = 100;

  /** Lines in a table. That is room for {@link #VALUES} in a long table's five columns. */
  public static final int TABLE_LINES = 1 << 22;

  /** Characters in a line of the line protocol, of a trace or of a table. */
  public static final int LINE = 1 << 26;

  /** Characters in a line of YAML, whose parser is quadratic in the length of a word. */
  public static final int YAML_LINE = 1 << 20;

  /** Characters in a JSON string, such as a pasted array. */
  public static final int STRING = 1 << 23;

  private InputLimits() {}
}
