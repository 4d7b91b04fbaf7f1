/** Ordered fields, with their vectors and matrices: exact, and in doubles. */
@NullMarked
package exactrl.field;

import org.jspecify.annotations.NullMarked;
