package exactrl.io;

import static exactrl.field.Fields.EXACT;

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
import java.util.HashSet;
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
      if (hasClasses(document)) {
        classArrays(document).forEach(given::putIfAbsent);
      }
      given.putAll(banditDefaults(definition, document, overrides));
    }
    return ValueReader.arguments(definition, document, given);
  }

  /**
   * Those of the arguments that a document gives. A bandit always gives a priority, and one with
   * classes a mass.
   */
  public static Arguments<BigRational> readGiven(
      Catalog catalog, Definition definition, Node document) {
    Set<String> implied = new HashSet<>(isBandit(document) ? Set.of("priority") : Set.of());
    if (hasClasses(document)) {
      implied.addAll(classArrays(document).keySet());
    }
    Parameter[] given =
        definition.parameters().stream()
            .filter(each -> document.find(each.name()).isPresent() || implied.contains(each.name()))
            .toArray(Parameter[]::new);
    return read(
        catalog,
        Definition.of(definition.name(), definition.result(), definition.body(), given),
        document,
        Map.of());
  }

  /** Whether a document is a bandit whose masses must keep the shares of its classes. */
  public static boolean hasClasses(Node document) {
    return isBandit(document) && document.find("classes").isPresent();
  }

  /** The arrays over all the classes' states, but for the priority. No budget enters them. */
  private static Map<String, Value<BigRational>> classArrays(Node document) {
    Bandit bandit = BanditFile.fromFields(document, Optional.of(EXACT.zero()));
    Map<String, Value<BigRational>> arrays = new HashMap<>();
    arrays.put("P0", new Value.Table<>(bandit.p0()));
    arrays.put("P1", new Value.Table<>(bandit.p1()));
    arrays.put("mass", new Value.Numbers<>(bandit.mass()));
    bandit
        .rewards()
        .ifPresent(
            paid -> {
              arrays.put("R0", new Value.Numbers<>(paid.r0()));
              arrays.put("R1", new Value.Numbers<>(paid.r1()));
            });
    return arrays;
  }

  private static boolean isBandit(Node document) {
    return document.find("kind").filter(kind -> kind.text().equals("bandit")).isPresent();
  }

  /** The mass and the priority that a bandit has when its file gives none. */
  private static Map<String, Value<BigRational>> banditDefaults(
      Definition definition, Node document, Map<String, Value<BigRational>> overrides) {
    Map<String, Value<BigRational>> defaults = new HashMap<>();
    if (document.find("mass").isEmpty() && !hasClasses(document)) {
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
