package exactrl.catalog;

/** One argument of a definition. The definition's body holds the default of an optional one. */
public record Parameter(String name, Type type, boolean required) {
  public static Parameter required(String name, Type type) {
    return new Parameter(name, type, true);
  }

  public static Parameter optional(String name, Type type) {
    return new Parameter(name, type, false);
  }
}
