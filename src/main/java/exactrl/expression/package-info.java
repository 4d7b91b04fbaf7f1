/**
 * The language of claims and of text definitions. {@link exactrl.expression.Symbols} reads text
 * into a typed {@link exactrl.expression.Expression}, which prints itself, takes a visitor, and
 * runs in any field as a {@link exactrl.expression.Program}.
 *
 * <pre>{@code
 * Symbols symbols = new Symbols(Catalog.standard(), Set.of(Type.STATE));
 * symbols.declare("x", Type.SCALAR);
 * System.out.println(symbols.read("(x*x) + 1").text()); // prints x * x + 1
 * }</pre>
 */
@NullMarked
package exactrl.expression;

import org.jspecify.annotations.NullMarked;
