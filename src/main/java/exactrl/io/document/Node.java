package exactrl.io.document;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A part of a document. It keeps numbers as they were typed, and knows its place, so that every
 * error names the file, the line and the path. In a file, a key may be in any letter case.
 */
public final class Node {
  /** A field, perhaps one of its items, and perhaps a path inside that. */
  private static final Pattern PATH = Pattern.compile("(\\w+)(?:\\[(\\d+)])?(?:\\.(.+))?");

  /** What was written. */
  public enum Kind {
    OBJECT,
    LIST,
    STRING,
    INTEGER,
    DECIMAL,
    FLAG,
    NULL
  }

  /** A key or an index in a parent. */
  public record Slot(Node parent, Object step) {}

  private final Origin origin;
  private final int line;
  private final @Nullable Slot slot;
  private final Kind kind;
  private final String text;
  private final Map<String, Node> members;
  private final List<Node> items;

  /** Holds a list's items for as long as all of them are single values. */
  private @Nullable Cells cells;

  /** The labels of a table's rows and columns. A vector has its own in {@code down}. */
  private Axis.Side down = Axis.Side.BLANK;

  private Axis.Side across = Axis.Side.BLANK;

  public Node(Origin origin, int line, @Nullable Slot slot, Kind kind, String text) {
    this.origin = origin;
    this.line = line;
    this.slot = slot;
    this.kind = kind;
    this.text = text;
    this.members = kind == Kind.OBJECT ? new LinkedHashMap<>() : Map.of();
    this.items = kind == Kind.LIST ? new ArrayList<>() : List.of();
    this.cells = kind == Kind.LIST ? new Cells() : null;
  }

  void add(Node item) {
    if (cells != null) {
      items.addAll(items());
      cells = null;
    }
    items.add(item);
  }

  void put(String key, Node member) {
    if (members.putIfAbsent(key, member) != null) {
      throw member.error("the field " + Names.quote(key) + " is given twice");
    }
  }

  public Node labelled(Axis.Side rows, Axis.Side columns) {
    down = rows;
    across = columns;
    return this;
  }

  public Axis.Side down() {
    return down;
  }

  public Axis.Side across() {
    return across;
  }

  /** What the document's files held beside the numbers that have been read from it so far. */
  public Reading reading() {
    return origin.reading();
  }

  public @Nullable Cells cells() {
    return cells;
  }

  public Origin origin() {
    return origin;
  }

  public int line() {
    return line;
  }

  public @Nullable Slot slot() {
    return slot;
  }

  public Kind kind() {
    return kind;
  }

  /** Whether this is a bandit, an MDP or a definition's arguments, which have no kind. */
  public boolean isModel() {
    return kind == Kind.OBJECT
        && find("kind")
            .map(given -> given.text().equals("bandit") || given.text().equals("mdp"))
            .orElse(true);
  }

  /** The file, the line and the path: "model.json:4: P0[1][2]". */
  public String place() {
    String where = origin.at(line);
    String path = path();
    return where.isEmpty() || path.isEmpty() ? where + path : where + ": " + path;
  }

  public InvalidInputException error(String reason) {
    return new InvalidInputException(place(), reason);
  }

  /**
   * Runs work on this node's content, and places its errors at the member that they name, or here.
   */
  public <R> R locate(Supplier<R> work) {
    try {
      return work.get();
    } catch (InvalidInputException e) {
      Node named = members.get(spelling(e.place(), members.keySet()));
      throw named == null ? e.within(place()) : e.at(named.place());
    }
  }

  /** Puts an error about a path such as "classes[1].P0[2]" on that line of the file. */
  public InvalidInputException placed(InvalidInputException error) {
    Matcher path = PATH.matcher(error.place());
    Optional<Node> named =
        path.matches() && kind == Kind.OBJECT ? find(path.group(1)) : Optional.empty();
    if (named.isPresent() && path.group(2) != null) {
      int index = Integer.parseInt(path.group(2));
      named =
          named
              .filter(list -> list.kind == Kind.LIST && index < list.items().size())
              .map(list -> list.items().get(index));
    }
    if (named.isEmpty()) {
      return error.within(place());
    }
    return path.group(3) == null
        ? error.at(named.get().place())
        : named.get().placed(error.at(path.group(3)));
  }

  public Map<String, Node> members() {
    expect(kind == Kind.OBJECT, "an object");
    return Collections.unmodifiableMap(members);
  }

  /** A member that may be absent or null. */
  public Optional<Node> find(String key) {
    return Optional.ofNullable(members.get(spelling(key, members().keySet())))
        .filter(member -> member.kind != Kind.NULL);
  }

  public Node get(String key) {
    return find(key).orElseThrow(() -> error(missing(key)));
  }

  private String missing(String key) {
    return key.equals("kind") && origin.source().endsWith(".npz")
        ? "a model needs an array named P0 or P; it has: " + String.join(", ", members().keySet())
        : "the field '" + key + "' is missing";
  }

  /**
   * Refuses any other member: a misspelt optional field would otherwise change a result silently.
   */
  public Node allowOnly(Collection<String> keys) {
    members()
        .forEach(
            (key, member) -> {
              String meant = spelling(key, keys);
              if (!keys.contains(meant)) {
                throw member.error(Names.unknown("field", key, keys));
              }
              if (!spelling(meant, members.keySet()).equals(key)) {
                throw member.error("the field '" + meant + "' is given twice");
              }
            });
    return this;
  }

  /** The key as it is among the others, where a file may have it in another letter case. */
  private String spelling(String key, Collection<String> others) {
    if (!others.contains(key) && !origin.source().isEmpty()) {
      for (String other : others) {
        if (other.equalsIgnoreCase(key)) {
          return other;
        }
      }
    }
    return key;
  }

  public List<Node> items() {
    expect(kind == Kind.LIST, "a list");
    Cells packed = cells;
    if (packed == null) {
      return Collections.unmodifiableList(items);
    }
    return new AbstractList<>() {
      @Override
      public Node get(int index) {
        Slot place = new Slot(Node.this, Objects.checkIndex(index, packed.size()));
        return new Node(origin, packed.line(index), place, packed.kind(index), packed.text(index));
      }

      @Override
      public int size() {
        return packed.size();
      }
    };
  }

  /** Any single value, as it was typed. */
  public String text() {
    expect(kind != Kind.OBJECT && kind != Kind.LIST && kind != Kind.NULL, "text");
    return text;
  }

  public boolean flag() {
    expect(kind == Kind.FLAG, "true or false");
    return Boolean.parseBoolean(text);
  }

  /** A state, an action or a count. */
  public int integer() {
    expect(kind == Kind.INTEGER, "an integer");
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException e) {
      throw error(Names.quote(text) + " is past the limit of " + Integer.MAX_VALUE);
    }
  }

  /** The exact value of a number, or of a string that holds one. */
  public BigRational number() {
    expect(isNumeric(kind), "a number");
    return locate(() -> Rationals.parse(text));
  }

  /** A list of numbers; in a model, also the path of an array file, or a pasted array. */
  public Vector<BigRational> vector() {
    return new ArrayReader().overStates(this, ExpectedArray.VECTOR);
  }

  /** The same, where the size that is due can tell a table's header from its entries. */
  public Vector<BigRational> vector(int expectedSize) {
    return new ArrayReader().overStates(this, ExpectedArray.vector(expectedSize));
  }

  /** A list of rows, given like a {@link #vector}. A table is taken to be square if it can be. */
  public Matrix<BigRational> matrix() {
    return new ArrayReader().square(this);
  }

  /** A {@link #matrix} that need not be square. */
  public Matrix<BigRational> table() {
    Node array = array(ExpectedArray.TABLE);
    Matrix<BigRational> table = new ArrayReader().matrix(array);
    return ArrayReader.matched(
        array, table, new Axis(table.rowCount()), new Axis(table.columnCount()));
  }

  /** This as nested lists, where it may be a path or a pasted array. */
  Node array(ExpectedArray shape) {
    return origin.arrays().apply(this, shape);
  }

  public static boolean isNumeric(Kind kind) {
    return kind == Kind.INTEGER || kind == Kind.DECIMAL || kind == Kind.STRING;
  }

  private void expect(boolean satisfied, String expected) {
    if (!satisfied) {
      String found =
          switch (kind) {
            case OBJECT -> "an object";
            case LIST -> "a list";
            case NULL -> "nothing";
            case STRING -> "the text " + Names.quote(text);
            default -> Names.quote(text);
          };
      throw error("expected " + expected + ", found " + found);
    }
  }

  private String path() {
    if (slot == null) {
      return "";
    }
    String outer = slot.parent().path();
    return slot.step() instanceof String key
        ? outer + (outer.isEmpty() ? "" : ".") + key
        : outer + "[" + slot.step() + "]";
  }
}
