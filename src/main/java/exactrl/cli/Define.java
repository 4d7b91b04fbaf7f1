package exactrl.cli;

import exactrl.catalog.Catalog;
import exactrl.io.DefinitionsFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option by which a command takes the user's own definitions. */
final class Define {
  @Option(
      names = "--define",
      paramLabel = "FILE",
      description = "Definitions of your own; may be repeated.")
  List<Path> files = new ArrayList<>();

  private @Nullable Catalog catalog;

  /** Takes definitions that have been read already. */
  void use(Catalog read) {
    catalog = read;
  }

  /** The built-in definitions, and those of the files. */
  Catalog catalog() {
    if (catalog == null) {
      catalog =
          files.isEmpty() ? Catalog.standard() : DefinitionsFile.read(files, Catalog.standard());
    }
    return catalog;
  }
}
