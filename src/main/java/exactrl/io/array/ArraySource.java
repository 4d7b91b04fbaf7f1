package exactrl.io.array;

import exactrl.Names;
import exactrl.io.document.Axis;
import exactrl.io.document.Cells;
import exactrl.io.document.ExpectedArray;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.document.TreeBuilder;
import exactrl.io.file.FileErrors;
import exactrl.io.file.InputFiles;
import exactrl.io.numpy.NpyReader;
import exactrl.io.numpy.NpzReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the array that a model gives by a path, or as pasted text. */
public final class ArraySource {
  private static final Pattern SEPARATED = Pattern.compile("[\\d.]\\s++[-+.\\d]|;");

  private ArraySource() {}

  /**
   * The node as nested lists. Only a model that was read from a file can name other files: what
   * comes from elsewhere, such as a request or a certificate, must stand on its own.
   */
  public static Node resolve(Node node, ExpectedArray shape) {
    if (node.kind() == Node.Kind.STRING && isInModel(node)) {
      String text = node.text();
      try {
        if (PastedArray.looksLike(text)) {
          return reshape(PastedArray.read(text, node.origin(), node, shape), shape);
        }
        boolean isPrint = text.strip().indexOf('\n') >= 0;
        return reshape(
            isPrint
                ? table(node.origin().named(node.place()), text, node, shape)
                : file(node, shape),
            shape);
      } catch (IOException e) {
        throw FileErrors.failure(node.place(), e);
      }
    }
    if (isUnquotedPaste(node) && isInModel(node)) {
      String text =
          node.items().stream().map(Node::text).collect(Collectors.joining(",", "[", "]"));
      return reshape(PastedArray.read(text, node.origin(), node, shape), shape);
    }
    // An archive's arrays stand in the document itself.
    return node.line() == 0 ? reshape(node, shape) : node;
  }

  /** The file that a string in a model names. */
  public static Path path(Node node) {
    Path model = node.origin().file();
    if (model == null || !isInModel(node)) {
      throw node.error("only a model file can name another file");
    }
    try {
      Path file = model.resolveSibling(node.text().strip());
      if (!Files.isRegularFile(file)) {
        throw node.error(
            Files.exists(file)
                ? Names.quote(node.text()) + " is not a regular file"
                : "expected a list, a pasted array or a path; there is no file '" + file + "'");
      }
      InputFiles.requireSize(file);
      return file;
    } catch (InvalidPathException e) {
      throw node.error(Names.quote(node.text()) + " is neither an array nor a path");
    } catch (IOException e) {
      throw FileErrors.failure(node.place(), e);
    }
  }

  private static Node file(Node node, ExpectedArray shape) {
    Path file = path(node);
    Origin origin = node.origin().named(file.toString());
    try {
      return switch (InputFiles.extension(file)) {
        case "npy" -> NpyReader.read(origin, file, node.slot());
        case "npz" -> NpzReader.array(origin, file, node);
        default -> {
          String text = InputFiles.text(file);
          yield PastedArray.isBracketed(text)
              ? PastedArray.read(text, origin, node, shape)
              : table(origin, text, node, shape);
        }
      };
    } catch (IOException e) {
      throw FileErrors.failure(origin.source(), e);
    }
  }

  private static Node table(Origin origin, String text, Node node, ExpectedArray shape)
      throws IOException {
    return TableArray.read(new Table(origin, text, shape.axes() == 1), node.slot(), shape);
  }

  private static boolean isInModel(Node node) {
    Node root = node;
    for (Node.Slot slot = node.slot(); slot != null; slot = root.slot()) {
      root = slot.parent();
    }
    return node.origin().file() != null && root.isModel();
  }

  /** YAML takes {@code [.7 .3; .1 .9]} for a list of one string. */
  private static boolean isUnquotedPaste(Node node) {
    Cells cells = node.cells();
    if (cells == null || cells.areBinary()) {
      return false;
    }
    boolean separated = false;
    for (int i = 0; i < cells.size(); i++) {
      if (!Node.isNumeric(cells.kind(i))) {
        return false;
      }
      if (cells.kind(i) == Node.Kind.STRING && node.origin().file() != null) {
        String text = cells.text(i);
        // Each of several strings could be a row of its own.
        separated |=
            (cells.size() == 1 || text.contains(";"))
                && SEPARATED.matcher(text).find()
                && !PastedArray.isBracketed(text);
      }
    }
    return separated;
  }

  /** A single row or column serves as a vector. */
  private static Node reshape(Node array, ExpectedArray shape) {
    if (shape.axes() != 1 || array.kind() != Node.Kind.LIST || array.cells() != null) {
      return array;
    }
    List<Node> rows = array.items();
    if (rows.size() == 1) {
      return rows.get(0).labelled(array.across(), Axis.Side.BLANK);
    }
    TreeBuilder column = new TreeBuilder(array.origin(), array.slot());
    column.open(Node.Kind.LIST, array.line());
    for (Node row : rows) {
      Cells cells = row.cells();
      if (cells == null || cells.size() != 1) {
        throw array.error(
            "expected one row or one column, found " + rows.size() + " rows of several entries");
      }
      column.value(cells.kind(0), cells.line(0), cells.text(0));
    }
    return column.close().labelled(array.down(), Axis.Side.BLANK);
  }
}
