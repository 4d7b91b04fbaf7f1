package exactrl.catalog.standard;

import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.mistakes.MistakeFamily;
import java.util.List;
import java.util.stream.Stream;

/** The built-in definitions, each with its known mistakes. */
public final class StandardDefinitions implements Catalog.Standard {
  @Override
  public List<Definition> definitions() {
    return Stream.concat(MeanFieldEntries.all().stream(), ImedEntries.all().stream())
        .map(entry -> entry.withMistakes(() -> MistakeFamily.affecting(entry.name())))
        .toList();
  }
}
