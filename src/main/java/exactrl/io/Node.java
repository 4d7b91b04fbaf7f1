package exactrl.io;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A part of a JSON or YAML document. It keeps numbers as they were typed, and knows its place, so
 * that every error names the file, the line and the path.
 */
public final class Node {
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

  private final String source;
  private final int line;
  private final @Nullable Node parent;
  private final Kind kind;
  private final String text;
  private final List<Node> items;
  private final Map<String, Node> members;

  Node(String source, int line, @Nullable Node parent, Kind kind, String text) {
    this.source = source;
    this.line = line;
    this.parent = parent;
    this.kind = kind;
    this.text = text;
    this.items = kind == Kind.LIST ? new ArrayList<>() : List.of();
    this.members = kind == Kind.OBJECT ? new LinkedHashMap<>() : Map.of();
  }

  void add(Node item) {
    items.add(item);
  }

  void put(String key, Node member) {
    if (members.putIfAbsent(key, member) != null) {
      throw member.error("the field " + Names.quote(key) + " is given twice");
    }
  }

  public Kind kind() {
    return kind;
  }

  /** The file, the line and the path: "model.json:4: P0[1][2]". */
  public String place() {
    String where = source.isEmpty() ? "" : source + ":" + line;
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
      Node named = members.get(e.place());
      throw named == null ? e.within(place()) : named.error(e.reason());
    }
  }

  public Map<String, Node> members() {
    expect(kind == Kind.OBJECT, "an object");
    return Collections.unmodifiableMap(members);
  }

  /** A member that may be absent or null. */
  public Optional<Node> find(String key) {
    return Optional.ofNullable(members().get(key)).filter(member -> member.kind != Kind.NULL);
  }

  public Node get(String key) {
    return find(key).orElseThrow(() -> error("the field '" + key + "' is missing"));
  }

  /**
   * Refuses any other member: a misspelt optional field would otherwise change a result silently.
   */
  public Node allowOnly(Collection<String> keys) {
    members()
        .forEach(
            (key, member) -> {
              if (!keys.contains(key)) {
                throw member.error(Names.unknown("field", key, keys));
              }
            });
    return this;
  }

  public List<Node> items() {
    expect(kind == Kind.LIST, "a list");
    return Collections.unmodifiableList(items);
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
      throw error(Names.quote(text) + " is not a decimal integer within ±" + Integer.MAX_VALUE);
    }
  }

  /** The exact value of a number, or of a string that holds one. */
  public BigRational number() {
    expect(kind == Kind.INTEGER || kind == Kind.DECIMAL || kind == Kind.STRING, "a number");
    return locate(() -> Rationals.parse(text));
  }

  public Vector<BigRational> vector() {
    List<Node> entries = items();
    return EXACT.vector(entries.size(), i -> entries.get(i).number());
  }

  public Matrix<BigRational> matrix() {
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (Node item : items()) {
      Vector<BigRational> row = item.vector();
      if (!rows.isEmpty() && row.size() != rows.get(0).size()) {
        throw item.error(
            "has " + row.size() + " entries, but the first row has " + rows.get(0).size());
      }
      rows.add(row);
    }
    return EXACT.matrix(rows);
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
    if (parent == null) {
      return "";
    }
    String outer = parent.path();
    if (parent.kind == Kind.LIST) {
      int index = parent.items.indexOf(this);
      return outer + "[" + (index < 0 ? parent.items.size() : index) + "]";
    }
    return parent.members.entrySet().stream()
        .filter(member -> member.getValue().equals(this))
        .map(member -> outer + (outer.isEmpty() ? "" : ".") + member.getKey())
        .findFirst()
        .orElse(outer);
  }
}
