package exactrl.catalog;

import exactrl.InvalidInputException;
import exactrl.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/** The definitions by name. Every job that handles "any definition" takes one of these. */
public final class Catalog {
  /**
   * The source of the built-in definitions. It is a service because they depend on this package,
   * like anyone's. To add your own, use {@link #with}.
   */
  public interface Standard {
    List<Definition> definitions();
  }

  private static final Catalog STANDARD =
      new Catalog(Map.of())
          .with(
              ServiceLoader.load(Standard.class, Catalog.class.getClassLoader())
                  .findFirst()
                  .orElseThrow(
                      () -> new IllegalStateException("exactrl's META-INF/services is missing"))
                  .definitions());

  private final Map<String, Definition> byName;

  private Catalog(Map<String, Definition> byName) {
    this.byName = byName;
  }

  public static Catalog standard() {
    return STANDARD;
  }

  /** This catalogue with more definitions; one with a known name replaces the old one. */
  public Catalog with(List<Definition> definitions) {
    Map<String, Definition> more = new LinkedHashMap<>(byName);
    definitions.forEach(definition -> more.put(definition.name(), definition));
    return new Catalog(more);
  }

  public List<Definition> definitions() {
    return List.copyOf(byName.values());
  }

  public Optional<Definition> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** The definition of this name; for an unknown name the error suggests the nearest. */
  public Definition get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new InvalidInputException("", Names.unknown("definition", name, byName.keySet())));
  }
}
