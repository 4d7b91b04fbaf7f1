/** The known mistakes in implementations of the built-in definitions. */
@NullMarked
package exactrl.catalog.mistakes;

import org.jspecify.annotations.NullMarked;
