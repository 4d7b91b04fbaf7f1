/**
 * The language of claims and of text definitions. {@link exactrl.expression.Symbols} reads text
 * into a typed {@link exactrl.expression.Expression}, which prints itself, takes a visitor, and
 * runs in any field as a {@link exactrl.expression.Program}.
 */
@NullMarked
package exactrl.expression;

import org.jspecify.annotations.NullMarked;
