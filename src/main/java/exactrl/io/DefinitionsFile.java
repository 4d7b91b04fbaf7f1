package exactrl.io;

import exactrl.Limits;
import exactrl.Names;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.claim.EmptyDomain;
import exactrl.claim.language.Statement;
import exactrl.define.TextDefinition;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Files of the kind {@code definitions}, and the list of that name in other files. */
public final class DefinitionsFile {
  /** Text definitions in one catalogue, and so also the depth of their calls. */
  public static final int MAX_DEFINITIONS = 200;

  private static final List<String> FIELDS =
      List.of("name", "about", "source", "args", "requires", "let", "value");

  private DefinitionsFile() {}

  /** The standard catalogue with a file's definitions. */
  public static Catalog read(Path file) {
    return read(List.of(file), Catalog.standard());
  }

  /** A catalogue with these files' definitions too. Each may call those before it. */
  public static Catalog read(List<Path> files, Catalog catalog) {
    return catalog.with(
        define(
            files.stream()
                .map(Documents::read)
                .flatMap(document -> items(document).stream())
                .toList(),
            catalog));
  }

  /** The definitions of one file, which may call the catalogue's. */
  public static List<Definition> read(Node document, Catalog catalog) {
    return define(items(document), catalog);
  }

  private static List<Node> items(Node document) {
    return Documents.require(document, "definitions", "definitions").get("definitions").items();
  }

  /** A catalogue with a document's own definitions, which replace any of the same names. */
  public static Catalog within(Node document, Catalog catalog) {
    return catalog.with(
        define(document.find("definitions").map(Node::items).orElse(List.of()), catalog));
  }

  /** The list that {@link #within} reads: those of these that are text, and all that they need. */
  public static List<JsonObject> toJson(List<Definition> definitions) {
    return TextDefinition.withTheirNeeds(definitions).stream()
        .flatMap(definition -> TextDefinition.of(definition).stream())
        .map(
            text ->
                new JsonObject()
                    .put("name", text.name())
                    .putAll(StatementFields.toJson(text.statement(), Statement.Keys.DEFINITION)))
        .toList();
  }

  private static List<Definition> define(List<Node> items, Catalog start) {
    Set<String> pending = new HashSet<>();
    for (Node item : items) {
      Node name = item.allowOnly(FIELDS).get("name");
      Limits.require(
          name.place(), "the number of definitions", pending.size() + 1L, MAX_DEFINITIONS);
      if (!pending.add(name.text())) {
        throw name.error("the name " + Names.quote(name.text()) + " is given twice");
      }
    }
    List<Definition> defined = new ArrayList<>();
    for (Node item : items) {
      TextDefinition text =
          new TextDefinition(
              item.get("name").text(),
              item.find("about").map(Node::text).orElse(""),
              StatementFields.read(item, Statement.Keys.DEFINITION));
      Catalog before = start.with(defined);
      Definition definition =
          StatementFields.locate(
              item,
              Statement.Keys.DEFINITION,
              () -> EmptyDomain.refuse(text.compile(before, pending)));
      pending.remove(text.name());
      defined.add(definition);
    }
    return defined;
  }
}
