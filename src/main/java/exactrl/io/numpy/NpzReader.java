package exactrl.io.numpy;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.io.document.Node;
import exactrl.io.document.Origin;
import exactrl.io.document.TreeBuilder;
import exactrl.io.file.InputFiles;
import exactrl.io.file.InputLimits;
import exactrl.io.file.ReadWatch;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads numpy's {@code .npz} archives of named arrays. */
public final class NpzReader {
  private interface Task {
    Node on(NpzReader archive) throws IOException;
  }

  private final Origin origin;
  private final ZipFile zip;
  private final Map<String, ZipEntry> entries = new LinkedHashMap<>();

  private NpzReader(Origin origin, ZipFile zip) {
    this.origin = origin;
    this.zip = zip;
    Limits.require(
        origin.source(), "the number of arrays", zip.size(), InputLimits.ARCHIVE_ENTRIES);
    for (ZipEntry entry : entriesOf(zip)) {
      if (!entry.getName().endsWith(".npy")) {
        throw new InvalidInputException(
            origin.source(), "is not a .npz archive: it holds other files");
      }
      String name = entry.getName().replaceFirst("\\.npy$", "");
      if (entries.put(name, entry) != null) {
        throw new InvalidInputException(origin.source(), Names.quote(name) + " is given twice");
      }
    }
  }

  /** A document whose fields are the arrays. P0 makes it a bandit, and P an MDP. */
  public static Node model(Origin origin, Path file) throws IOException {
    return open(origin.named(origin.source()), file, NpzReader::model);
  }

  /** The array that is named like the field {@code node}, or else the only one. */
  public static Node array(Origin origin, Path file, Node node) throws IOException {
    return open(origin, file, archive -> archive.array(node));
  }

  private static Node open(Origin origin, Path file, Task task) throws IOException {
    ReadWatch.announce(file);
    InputFiles.requireSize(file);
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return task.on(new NpzReader(origin, zip));
    } catch (ZipException | EOFException e) {
      throw new InvalidInputException(origin.source(), "is damaged, or is not a .npz archive");
    }
  }

  private static List<? extends ZipEntry> entriesOf(ZipFile zip) {
    try {
      return zip.stream().toList();
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException(zip.getName(), "is damaged: a name in it is not text");
    }
  }

  private Node model() throws IOException {
    if (isSparse()) {
      throw new InvalidInputException(
          origin.source(), "holds one sparse matrix; name it in a model, as in 'P0: FILE.npz'");
    }
    if (named("arr_0").isPresent()) {
      throw new InvalidInputException(
          origin.source(),
          "its arrays have no names; save them as in numpy.savez(file, P0=P0, ...)");
    }
    return document();
  }

  private boolean isSparse() {
    return entries.keySet().containsAll(List.of("format", "shape", "data"));
  }

  private Node document() throws IOException {
    requireRoom(List.copyOf(entries.keySet()));
    TreeBuilder tree = new TreeBuilder(origin, null);
    tree.open(Node.Kind.OBJECT, 0);
    Optional<String> kind =
        named("P0")
            .or(() -> named("P1"))
            .map(p -> "bandit")
            .or(() -> named("P").or(() -> named("transitions")).map(p -> "mdp"));
    if (kind.isPresent() && named("kind").isEmpty()) {
      tree.key("kind");
      tree.value(Node.Kind.STRING, 0, kind.get());
    }
    for (String name : entries.keySet()) {
      tree.key(name);
      add(name, tree);
    }
    return tree.close();
  }

  private Node array(Node node) throws IOException {
    Node.Slot slot = node.slot();
    if (isSparse()) {
      return SparseMatrix.dense(document(), slot);
    }
    String field = slot == null ? "" : slot.step().toString();
    String name =
        named(field)
            .or(() -> entries.keySet().stream().filter(only -> entries.size() == 1).findFirst())
            .orElseThrow(
                () ->
                    node.error(
                        origin.source()
                            + " has no array named "
                            + Names.quote(field)
                            + "; it has: "
                            + String.join(", ", entries.keySet())));
    requireRoom(List.of(name));
    TreeBuilder tree = new TreeBuilder(origin, slot);
    add(name, tree);
    return tree.root();
  }

  private Optional<String> named(String name) {
    return entries.containsKey(name)
        ? Optional.of(name)
        : entries.keySet().stream().filter(name::equalsIgnoreCase).findFirst();
  }

  /** Goes by the arrays' own headers, past which nothing is expanded, whatever the archive says. */
  private void requireRoom(List<String> names) throws IOException {
    long values = 0;
    long bytes = 0;
    for (String name : names) {
      try (InputStream in = zip.getInputStream(entries.get(name))) {
        NpyReader array = new NpyReader(originOf(name), in);
        values += array.size();
        bytes += array.bytes();
      }
    }
    Limits.require(origin.source(), "the expanded size in bytes", bytes, InputLimits.FILE_BYTES);
    Limits.require(origin.source(), "the number of values", values, InputLimits.VALUES);
  }

  private void add(String name, TreeBuilder tree) throws IOException {
    ZipEntry entry = Objects.requireNonNull(entries.get(name));
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      new NpyReader(originOf(name), in).addTo(tree);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
    }
  }

  private Origin originOf(String name) {
    return origin.named(origin.source() + ": " + name);
  }
}
