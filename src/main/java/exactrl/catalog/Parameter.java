package exactrl.catalog;

import exactrl.InvalidInputException;
import java.util.List;

/**
 * One argument of a definition. The definition's body holds the default of an optional one.
 *
 * @param words the values of a {@link Type#WORD}, the default first; empty for other types
 */
public record Parameter(String name, Type type, boolean required, Role role, List<String> words) {
  public Parameter {
    words = List.copyOf(words);
    if (!role.suits(type)) {
      throw new InvalidInputException(name, "a " + type + " cannot have the role " + role);
    }
  }

  public static Parameter required(String name, Type type) {
    return new Parameter(name, type, true, Role.NONE, List.of());
  }

  public static Parameter optional(String name, Type type) {
    return new Parameter(name, type, false, Role.NONE, List.of());
  }

  public Parameter as(Role other) {
    return new Parameter(name, type, required, other, words);
  }

  /** A word that is one of these. If it is optional, the first is its default. */
  public Parameter oneOf(String... choices) {
    return new Parameter(name, type, required, role, List.of(choices));
  }
}
