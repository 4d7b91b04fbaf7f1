/** Reads written numbers exactly, and refuses those that would take too long. */
@NullMarked
package exactrl.numeral;

import org.jspecify.annotations.NullMarked;
