/** Reads written numbers exactly, refusing those that would take too long, and writes numbers. */
@NullMarked
package exactrl.numeral;

import org.jspecify.annotations.NullMarked;
