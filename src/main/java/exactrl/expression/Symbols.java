package exactrl.expression;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Type;
import exactrl.expression.Expression.Abbreviation;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expression.Local;
import exactrl.expression.Expression.Variable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The names in scope, among which expressions are read. */
public final class Symbols {
  private final Map<String, Definition> functions = new LinkedHashMap<>();
  private final Map<String, String> forbidden = new HashMap<>();
  private final Set<Type> indices;
  private final Set<String> declared = new HashSet<>();
  private Map<String, Expression> named = new LinkedHashMap<>();
  private int variables;
  private int locals;

  /**
   * Starts with the language's functions, the catalogue's, and {@code states}.
   *
   * @param indices {@link Type#ARM} if the number of arms is known, and {@link Type#ACTION} if that
   *     of actions is
   */
  public Symbols(Catalog catalog, Set<Type> indices) {
    this.indices = Set.copyOf(indices);
    Functions.ALL.forEach(function -> functions.put(function.name(), function));
    catalog.definitions().forEach(definition -> functions.put(definition.name(), definition));
    named.put("states", new Extent(Type.STATE));
  }

  /** Refuses calls of a name, whatever else has it, for this reason. */
  public void forbid(String function, String reason) {
    forbidden.put(function, reason);
  }

  Optional<String> whyForbidden(String function) {
    return Optional.ofNullable(forbidden.get(function));
  }

  /** Adds the next variable. */
  public void declare(String name, Type type) {
    requireNew(name);
    named.put(name, new Variable(name, variables++, type));
  }

  /** Adds a name for an expression over the names so far. */
  public Expression abbreviate(String name, String text) {
    Expression meaning = read(text);
    requireNew(name);
    named.put(name, new Abbreviation(name, meaning, meaning.type()));
    return meaning;
  }

  /** Reads an expression of any type. An error shows the text, with a caret under the fault. */
  public Expression read(String text) {
    return read(text, Type.COMPOUND);
  }

  /** Reads an expression that must have this type. */
  public Expression read(String text, Type wanted) {
    return new TypeChecker(this).expect(Source.parse(text), wanted);
  }

  /** What is missing, if values of this type depend on a size that is not known. */
  public Optional<String> lacks(Type type) {
    return switch (type) {
      case ARM, JOINT_STATE, JOINT_VECTOR, POLICY -> lacks(Type.ARM, "arms", "N");
      case ACTION, HISTORY -> lacks(Type.ACTION, "actions", "A");
      default -> Optional.empty();
    };
  }

  private Optional<String> lacks(Type index, String things, String name) {
    return indices.contains(index)
        ? Optional.empty()
        : Optional.of(
            "this needs the number of %s; add a variable such as '%s: %s'"
                .formatted(things, name, things));
  }

  /** Refuses text that an expression could not use as a name. */
  public static void requireName(String name) {
    if (!Source.isName(name)) {
      throw new InvalidInputException(
          "", Names.quote(name) + " cannot be a name; use letters, digits and _, and no keyword");
    }
  }

  private void requireNew(String name) {
    requireName(name);
    if (!declared.add(name)) {
      throw new InvalidInputException("", Names.quote(name) + " is already a variable");
    }
  }

  Map<String, Definition> functions() {
    return functions;
  }

  Map<String, Expression> names() {
    return named;
  }

  /** Reads a part after which the names that it binds are forgotten. */
  <R> R nested(Supplier<R> part) {
    Map<String, Expression> outer = named;
    named = new LinkedHashMap<>(outer);
    try {
      return part.get();
    } finally {
      named = outer;
    }
  }

  Local bind(String name, Type type) {
    Local local = new Local(name, locals++, type);
    named.put(name, local);
    return local;
  }
}
