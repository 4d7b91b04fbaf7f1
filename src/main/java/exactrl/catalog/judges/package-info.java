/** What rounding excuses in the built-in definitions that need rules of their own. */
@NullMarked
package exactrl.catalog.judges;

import org.jspecify.annotations.NullMarked;
