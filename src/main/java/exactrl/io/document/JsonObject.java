package exactrl.io.document;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An object under construction, whose values are anything that {@code Json} writes. */
public final class JsonObject {
  private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  public JsonObject put(String key, @Nullable Object value) {
    members.put(key, value);
    return this;
  }

  /** Fields that stay null unless they are put later, so that a result always has them. */
  public JsonObject expect(String... keys) {
    for (String key : keys) {
      members.putIfAbsent(key, null);
    }
    return this;
  }

  /** Leaves the key out when there is no value, as stored files do. */
  public JsonObject putIfPresent(String key, Optional<?> value) {
    return value.isPresent() ? put(key, value.get()) : this;
  }

  public JsonObject putAll(JsonObject other) {
    members.putAll(other.members);
    return this;
  }

  public Map<String, @Nullable Object> members() {
    return Collections.unmodifiableMap(members);
  }
}
