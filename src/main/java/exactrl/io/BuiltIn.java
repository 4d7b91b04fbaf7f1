package exactrl.io;

import exactrl.catalog.Catalog;
import exactrl.catalog.Example;
import exactrl.io.file.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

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

  /** The JSON and YAML files below a folder, in the order of their names. */
  public static List<Path> documentsUnder(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(
              file ->
                  file.toString().matches("(?is).*\\.(json|ya?ml)") && Files.isRegularFile(file))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw FileErrors.failure(folder.toString(), e);
    }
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
