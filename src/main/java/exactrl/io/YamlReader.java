package exactrl.io;

import exactrl.Limits;
import exactrl.Names;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.document.TreeBuilder;
import exactrl.io.file.InputLimits;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Reads YAML from its parser's events, which keep numbers as typed and construct no object. */
final class YamlReader {
  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d++");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
  private static final Set<String> TAGS =
      Set.of("str", "int", "float", "bool", "null", "seq", "map", "python/tuple");

  /** A finished node, with the values in it and the depth of its nesting. */
  private record Anchored(Node node, long size, int height) {}

  /** A list or an object that is still open. */
  private static final class Level {
    final @Nullable String anchor;
    final long valuesBefore;
    int height = 1;

    Level(@Nullable String anchor, long valuesBefore) {
      this.anchor = anchor;
      this.valuesBefore = valuesBefore;
    }
  }

  private final Origin origin;
  private final TreeBuilder tree;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private final Deque<Level> levels = new ArrayDeque<>();
  private boolean hasKey;

  private YamlReader(Origin origin) {
    this.origin = origin;
    this.tree = new TreeBuilder(origin, null);
  }

  static Node read(Origin origin, Reader text) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    YamlReader reader = new YamlReader(origin);
    try {
      return reader.read(new ParserImpl(new StreamReader(limited(origin, text)), options));
    } catch (MarkedYAMLException e) {
      throw reader.tree.error(e.getProblemMark().getLine() + 1, reason(e));
    } catch (ReaderException e) {
      throw reader.tree.error(0, "is not text: it has the character of code " + e.getCodePoint());
    } catch (YAMLException | NumberFormatException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException("not valid YAML");
    }
  }

  private Node read(Parser parser) {
    for (Event event = parser.getEvent();
        !event.is(Event.ID.StreamEnd);
        event = parser.getEvent()) {
      int line = event.getStartMark().getLine() + 1;
      if (event instanceof CollectionEndEvent) {
        close();
      } else if (event instanceof ScalarEvent
          || event instanceof CollectionStartEvent
          || event instanceof AliasEvent) {
        add(event, line);
      }
    }
    return tree.root();
  }

  private void add(Event event, int line) {
    if (tree.isComplete()) {
      if (!(event instanceof ScalarEvent scalar && scalar.getValue().isEmpty())) {
        throw tree.error(line, "more follows the end of the document");
      }
    } else if (tree.inObject() && !hasKey) {
      if (!(event instanceof ScalarEvent key)) {
        throw tree.error(line, "a key must be a name");
      }
      if (key.isPlain() && key.getValue().equals("<<")) {
        throw tree.error(line, "the merge key '<<' is not supported; write the fields out");
      }
      tree.key(key.getValue());
      hasKey = true;
    } else {
      hasKey = false;
      if (event instanceof ScalarEvent scalar) {
        scalar(scalar, line);
      } else if (event instanceof CollectionStartEvent start) {
        requireKnown(start.getTag(), line);
        anchors.remove(start.getAnchor());
        levels.push(new Level(start.getAnchor(), tree.values()));
        tree.open(start.is(Event.ID.MappingStart) ? Node.Kind.OBJECT : Node.Kind.LIST, line);
      } else {
        alias(((AliasEvent) event).getAnchor(), line);
      }
    }
  }

  private void scalar(ScalarEvent scalar, int line) {
    requireKnown(scalar.getTag(), line);
    String text = scalar.getValue();
    boolean isText =
        scalar.getTag() == null ? !scalar.isPlain() : scalar.getTag().equals(Tag.STR.getValue());
    Node.Kind kind = isText ? Node.Kind.STRING : kind(text);
    if (scalar.getAnchor() != null) {
      Node node = new Node(origin, line, tree.nextSlot(), kind, text);
      anchors.put(scalar.getAnchor(), new Anchored(node, 1, 0));
    }
    tree.value(kind, line, text);
  }

  private void alias(String name, int line) {
    Anchored target = anchors.get(name);
    if (target == null) {
      throw tree.error(line, "the alias " + Names.quote(name) + " follows no finished anchor");
    }
    tree.attach(target.node(), line, target.size(), target.height());
    contain(target.height());
  }

  private void close() {
    Level level = levels.pop();
    Node node = tree.close();
    if (level.anchor != null) {
      anchors.putIfAbsent(
          level.anchor, new Anchored(node, tree.values() - level.valuesBefore, level.height));
    }
    contain(level.height);
  }

  private void contain(int height) {
    Level outer = levels.peek();
    if (outer != null) {
      outer.height = Math.max(outer.height, height + 1);
    }
  }

  private void requireKnown(@Nullable String tag, int line) {
    if (tag != null && !TAGS.contains(tag.replace(Tag.PREFIX, ""))) {
      throw tree.error(
          line,
          "the tag "
              + Names.quote(tag.replace(Tag.PREFIX, "!!"))
              + " is not supported; write plain lists and numbers, as numpy's tolist() gives");
    }
  }

  /** By the core schema of YAML 1.2, in which "no" is text and 010 is ten. */
  private static Node.Kind kind(String text) {
    if (DECIMAL.matcher(text).matches()) {
      return text.indexOf('.') < 0 && INTEGER.matcher(text).matches()
          ? Node.Kind.INTEGER
          : Node.Kind.DECIMAL;
    }
    return switch (text) {
      case "", "~", "null", "Null", "NULL" -> Node.Kind.NULL;
      case "true", "True", "TRUE", "false", "False", "FALSE" -> Node.Kind.FLAG;
      default -> Node.Kind.STRING;
    };
  }

  private static String reason(MarkedYAMLException problem) {
    String cause =
        problem
            .getProblem()
            .replace("<stream end>", "the end of the file")
            .replace("<block end>", "the end of the block")
            .replace("<block mapping start>", "a key at another indent")
            .replace("<block sequence start>", "an item at another indent")
            .replace("<scalar>", "a value")
            .replaceAll("\\s+", " ");
    return "not valid YAML near column "
        + (problem.getProblemMark().getColumn() + 1)
        + ": "
        + cause
        + (cause.endsWith("but got [") ? "; put a pasted array in quotes, or under '|'" : "");
  }

  private static Reader limited(Origin origin, Reader text) {
    return new FilterReader(text) {
      private int line = 1;
      private int column;

      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        for (int i = offset; i < offset + count; i++) {
          line += buffer[i] == '\n' ? 1 : 0;
          column = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : column + 1;
        }
        if (column > InputLimits.YAML_LINE) {
          Limits.require(
              origin.at(line), "the length of a YAML line", column, InputLimits.YAML_LINE);
        }
        return count;
      }
    };
  }
}
