/** How one part of an analysis stops at a limit, and leaves the other parts standing. */
@NullMarked
package exactrl.analysis.limit;

import org.jspecify.annotations.NullMarked;
