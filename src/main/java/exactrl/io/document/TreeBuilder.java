package exactrl.io.document;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.io.file.InputLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Objects;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Grows the {@link Node}s that a parser finds, within the limits on nesting and on values. */
public final class TreeBuilder {
  /** Heap for a list, an object or a member. The values in a list are packed, and take little. */
  private static final int BYTES_PER_NODE = 300;

  private static final int NODES_PER_CHECK = 1 << 14;

  private final Origin origin;
  private final Node.@Nullable Slot rootSlot;
  private final Deque<Node> open = new ArrayDeque<>();
  private @Nullable Node root;
  private @Nullable Cells cells;
  private String key = "";
  private long values;
  private long nodes;

  /** A tree whose root takes the given slot of another, so that errors have the whole path. */
  public TreeBuilder(Origin origin, Node.@Nullable Slot rootSlot) {
    this.origin = origin;
    this.rootSlot = rootSlot;
  }

  /** Names the next value. */
  public void key(String name) {
    key = name;
  }

  /** Starts a list or an object. */
  public void open(Node.Kind kind, int line) {
    Node node = new Node(origin, line, nextSlot(), kind, "");
    attach(node, line, 1, 1);
    open.push(node);
    cells = node.cells();
  }

  public Node close() {
    cells = null;
    return open.pop();
  }

  public void value(Node.Kind kind, int line, String text) {
    if (cells != null) {
      cells.add(kind, line, text);
      count(line, 1);
    } else {
      boolean isKind = open.size() == 1 && key.equalsIgnoreCase("kind");
      String value = isKind ? text.strip().toLowerCase(Locale.ROOT) : text;
      attach(new Node(origin, line, nextSlot(), kind, value), line, 1, 0);
    }
  }

  /** Adds a list of doubles, which stand for the shortest decimals that {@code print} gives. */
  public void doubles(double[] entries, DoubleFunction<String> print) {
    open(Node.Kind.LIST, 0);
    Objects.requireNonNull(cells).fill(new Cells.Binary(entries, print));
    count(0, entries.length);
    close();
  }

  /** Adds a finished node, which holds this many values and nests this deep. */
  public void attach(Node node, int line, long size, int height) {
    if (open.size() + height > InputLimits.NESTING) {
      throw error(line, "the nesting is deeper than the limit of " + InputLimits.NESTING);
    }
    count(line, size);
    if (++nodes % NODES_PER_CHECK == 0) {
      Limits.requireHeap(origin.at(line), "reading this far", (double) BYTES_PER_NODE * nodes);
    }
    Node parent = open.peek();
    if (parent == null) {
      root = node;
    } else if (parent.kind() == Node.Kind.LIST) {
      parent.add(node);
      cells = null;
    } else {
      parent.put(key, node);
    }
  }

  public int depth() {
    return open.size();
  }

  public boolean inObject() {
    return !open.isEmpty() && open.peek().kind() == Node.Kind.OBJECT;
  }

  public long values() {
    return values;
  }

  public boolean isComplete() {
    return root != null && open.isEmpty();
  }

  public Node root() {
    if (root == null) {
      throw error(0, "is empty");
    }
    return root;
  }

  public InvalidInputException error(int line, String reason) {
    return new InvalidInputException(origin.at(line), reason);
  }

  private void count(int line, long more) {
    values += more;
    if (values > InputLimits.VALUES) {
      Limits.require(origin.at(line), "the number of values", values, InputLimits.VALUES);
    }
  }

  /** Where the next value will go. */
  public Node.@Nullable Slot nextSlot() {
    Node parent = open.peek();
    return parent == null
        ? rootSlot
        : new Node.Slot(parent, parent.kind() == Node.Kind.LIST ? parent.items().size() : key);
  }
}
