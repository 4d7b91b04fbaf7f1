package exactrl.define;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import exactrl.claim.language.TypedStatement;
import exactrl.expression.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A definition as its author wrote it.
 *
 * @param about what it computes, in words; may be empty
 * @param statement its arguments, abbreviations, requirements and value
 */
public record TextDefinition(String name, String about, Statement statement) {
  public static Builder named(String name) {
    return new Builder(name);
  }

  /** The text that a definition was compiled from; empty for one that is written in Java. */
  public static Optional<TextDefinition> of(Definition definition) {
    return Compiled.of(definition).map(Compiled::source);
  }

  /** The trees of a text definition; empty for one that is written in Java. */
  public static Optional<TypedStatement> trees(Definition definition) {
    return Compiled.of(definition).map(Compiled::typed);
  }

  /** A statement's trees, then those of each text definition that it calls, directly or not. */
  public static Stream<TypedStatement> withCalledTrees(TypedStatement statement) {
    return Stream.concat(
        Stream.of(statement),
        withTheirNeeds(statement.called()).stream().flatMap(called -> trees(called).stream()));
  }

  /**
   * Those of these definitions that are text, and all that they call, each after its own needs.
   *
   * @throws InvalidInputException if one name stands for two things among them
   */
  public static List<Definition> withTheirNeeds(List<Definition> definitions) {
    Map<String, Definition> needed = new LinkedHashMap<>();
    definitions.forEach(definition -> addWithNeeds(definition, needed));
    return needed.values().stream().filter(definition -> of(definition).isPresent()).toList();
  }

  private static void addWithNeeds(Definition definition, Map<String, Definition> needed) {
    if (!needed.containsKey(definition.name())) {
      trees(definition)
          .ifPresent(typed -> typed.called().forEach(called -> addWithNeeds(called, needed)));
    }
    Definition known = needed.putIfAbsent(definition.name(), definition);
    if (known != null
        && !of(known)
            .map(TextDefinition::statement)
            .equals(of(definition).map(TextDefinition::statement))) {
      throw new InvalidInputException(
          "",
          "this needs two different definitions named "
              + Names.quote(definition.name())
              + "; rename one");
    }
  }

  /**
   * Checks it, and makes it callable in any field. An error's place is "name", "args.NAME",
   * "let.NAME", "requires[I]" or "value".
   *
   * @param catalog the definitions that it may call
   */
  public Definition compile(Catalog catalog) {
    return compile(catalog, Set.of());
  }

  /** The same, where these names are about to be defined, and so cannot be called yet. */
  public Definition compile(Catalog catalog, Set<String> later) {
    try {
      Symbols.requireName(name);
    } catch (InvalidInputException e) {
      throw e.within("name");
    }
    Map<String, String> forbidden = new HashMap<>();
    later.forEach(
        other ->
            forbidden.put(
                other,
                Names.quote(other)
                    + " is defined later; a definition can call only those before it, so there is no recursion"));
    forbidden.put(
        name,
        "recursion: " + Names.quote(name) + " cannot call itself; repeat with fold(k in n, ...)");
    return Compiled.definition(this, catalog, forbidden);
  }

  /** Writes a definition in the order of a file. */
  public static final class Builder {
    private final String name;
    private final Map<String, Sort> arguments = new LinkedHashMap<>();
    private final Map<String, String> abbreviations = new LinkedHashMap<>();
    private final List<String> requirements = new ArrayList<>();

    private Builder(String name) {
      this.name = name;
    }

    public Builder argument(Sort sort, String... names) {
      List.of(names).forEach(argument -> arguments.put(argument, sort));
      return this;
    }

    public Builder requires(String... conditions) {
      requirements.addAll(List.of(conditions));
      return this;
    }

    public Builder let(String abbreviation, String expression) {
      abbreviations.put(abbreviation, expression);
      return this;
    }

    public TextDefinition value(String expression) {
      return new TextDefinition(
          name, "", new Statement(arguments, abbreviations, requirements, expression));
    }
  }
}
