/**
 * The name, signature and body of every definition, for the jobs that treat them alike.
 *
 * <pre>{@code
 * Value<BigRational> vector = new Value.Numbers<>(Fields.EXACT.vectorOf("1", "-2"));
 * Value<BigRational> norm =
 *     Catalog.standard().get("l1Norm").apply(Arguments.of(Fields.EXACT, Map.of("vector", vector)));
 * }</pre>
 */
@NullMarked
package exactrl.catalog;

import org.jspecify.annotations.NullMarked;
