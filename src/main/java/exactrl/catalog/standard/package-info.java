/** The entries of the built-in definitions. */
@NullMarked
package exactrl.catalog.standard;

import org.jspecify.annotations.NullMarked;
