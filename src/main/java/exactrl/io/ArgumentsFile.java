package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.index.Priority;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Value;
import exactrl.io.document.Node;
import exactrl.io.json.ValueReader;
import exactrl.meanfield.Bandit;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A file whose fields are a definition's arguments. One file can serve several definitions. */
public final class ArgumentsFile {
  private ArgumentsFile() {}

  /** The arguments in a document, with {@code overrides} in place of its fields. */
  public static Arguments<BigRational> read(
      Catalog catalog,
      Definition definition,
      Node document,
      Map<String, Value<BigRational>> overrides) {
    Set<String> known = new LinkedHashSet<>(List.of("kind", "name", "source"));
    known.addAll(BanditFile.FIELDS);
    catalog
        .definitions()
        .forEach(other -> other.parameters().forEach(parameter -> known.add(parameter.name())));
    document.allowOnly(known);
    Map<String, Value<BigRational>> given = new HashMap<>(overrides);
    if (isBandit(document)) {
      given.putAll(banditDefaults(definition, document, overrides));
    }
    return ValueReader.arguments(definition, document, given);
  }

  /** Those of the arguments that a document gives. A bandit always gives a priority. */
  public static Arguments<BigRational> readGiven(
      Catalog catalog, Definition definition, Node document) {
    boolean bandit = isBandit(document);
    Parameter[] given =
        definition.parameters().stream()
            .filter(
                each ->
                    document.find(each.name()).isPresent()
                        || (bandit && each.name().equals("priority")))
            .toArray(Parameter[]::new);
    return read(
        catalog,
        Definition.of(definition.name(), definition.result(), definition.body(), given),
        document,
        Map.of());
  }

  private static boolean isBandit(Node document) {
    return document.find("kind").filter(kind -> kind.text().equals("bandit")).isPresent();
  }

  /** The mass and the priority that a bandit has when its file gives none. */
  private static Map<String, Value<BigRational>> banditDefaults(
      Definition definition, Node document, Map<String, Value<BigRational>> overrides) {
    Map<String, Value<BigRational>> defaults = new HashMap<>();
    if (document.find("mass").isEmpty()) {
      defaults.put(
          "mass", new Value.Numbers<>(Bandit.uniformMass(document.get("P0").matrix().rowCount())));
    }
    if (document.find("priority").isEmpty()
        && definition.parameters().stream()
            .anyMatch(parameter -> parameter.name().equals("priority"))) {
      Optional<BigRational> alpha =
          overrides.get("alpha") instanceof Value.Scalar<BigRational> given
              ? Optional.of(given.number())
              : Optional.empty();
      Bandit bandit = BanditFile.fromFields(document, alpha);
      defaults.put(
          "priority",
          new Value.Numbers<>(document.locate(() -> Priority.choose(bandit, false)).values()));
    }
    return defaults;
  }
}
