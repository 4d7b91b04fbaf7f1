package exactrl.io;

import exactrl.catalog.Catalog;
import exactrl.catalog.Example;
import exactrl.io.file.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The folders {@code specs} and {@code counterexamples}, and the {@code lean} library, as shipped
 * inside the jar.
 */
public final class BuiltIn {
  private static final Path ROOT = locate();

  private BuiltIn() {}

  /** A built-in file or folder, such as "specs/claims". */
  public static Path path(String relative) {
    return ROOT.resolve(relative);
  }

  /** Every case of the built-in vectors. */
  public static List<Example> examples() {
    return documentsUnder(path("specs/vectors")).stream()
        .flatMap(file -> VectorsFile.read(Documents.read(file), Catalog.standard()).stream())
        .toList();
  }

  /**
   * The JSON and YAML files below a folder, through symbolic links, in the order of their names. A
   * broken link or an unreadable folder is listed too, so that reading it reports the error.
   */
  public static List<Path> documentsUnder(Path folder) {
    SortedSet<Path> documents = new TreeSet<>();
    FileVisitor<Path> collector =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (file.toString().matches("(?is).*\\.(json|ya?ml)") && !attributes.isOther()) {
              documents.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException cause) {
            // A link back to an outer folder leads to nothing new.
            if (!(cause instanceof FileSystemLoopException)) {
              documents.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(
          folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, collector);
    } catch (IOException e) {
      throw FileErrors.failure(folder.toString(), e);
    }
    return List.copyOf(documents);
  }

  private static Path locate() {
    URI uri =
        URI.create(
            Objects.requireNonNull(BuiltIn.class.getResource("/exactrl/builtin")).toString());
    if (!uri.getScheme().equals("jar")) {
      return Path.of(uri);
    }
    String jar = uri.getRawSchemeSpecificPart();
    try {
      // Stays open for the life of the program, like the class loader's own handle on the jar.
      return FileSystems.newFileSystem(Path.of(URI.create(jar.substring(0, jar.lastIndexOf("!/")))))
          .getPath("exactrl/builtin");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
