package exactrl.io;

import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Example;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.json.ValueReader;
import java.util.List;
import java.util.Optional;

/** Files of the kind {@code vectors}. */
public final class VectorsFile {
  private VectorsFile() {}

  /** The cases of a document, each for {@link #example}. */
  public static List<Node> cases(Node document) {
    return Documents.require(document, "vectors", "definitions", "cases").get("cases").items();
  }

  public static List<Example> read(Node document, Catalog catalog) {
    Catalog known = DefinitionsFile.within(document, catalog);
    return cases(document).stream().map(item -> example(item, known)).toList();
  }

  public static Example example(Node item, Catalog catalog) {
    Definition definition = definitionOfCase(item, catalog);
    return new Example(
        item.get("id").text(),
        definition,
        ValueReader.arguments(definition, item.get("args")),
        ValueReader.untyped(item.get("value")));
  }

  /** The definition of one of the {@link #cases}. */
  public static Definition definitionOfCase(Node item, Catalog catalog) {
    return definition(item.allowOnly(List.of("id", "definition", "args", "value")), catalog);
  }

  /** The definition that an object's {@code definition} field names. */
  public static Definition definition(Node object, Catalog catalog) {
    Node field = object.get("definition");
    String name = field.text();
    return field.locate(() -> catalog.get(name));
  }

  /** The document that {@link #read} turns back into these examples. */
  public static JsonObject toJson(List<Example> examples) {
    List<JsonObject> definitions =
        DefinitionsFile.toJson(examples.stream().map(Example::definition).toList());
    return new JsonObject()
        .put("kind", "vectors")
        .putIfPresent("definitions", Optional.of(definitions).filter(all -> !all.isEmpty()))
        .put("cases", examples.stream().map(VectorsFile::toJson).toList());
  }

  private static JsonObject toJson(Example example) {
    return new JsonObject()
        .put("id", example.id())
        .put("definition", example.definition().name())
        .put("args", example.arguments())
        .put("value", example.expected());
  }
}
