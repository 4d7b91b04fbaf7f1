/** What every layer shares: the error for bad input, and the limits on work. */
@NullMarked
package exactrl;

import org.jspecify.annotations.NullMarked;
