package exactrl.expression;

import exactrl.catalog.Value;
import java.util.Map;

/**
 * The value that a part of the conclusion took.
 *
 * @param where the bound variables around that part
 */
public record Step<T>(String expression, Map<String, Value<T>> where, Value<T> value) {}
