/** Ordered fields, with their vectors and matrices: exact, double, and both at once. */
@NullMarked
package exactrl.field;

import org.jspecify.annotations.NullMarked;
