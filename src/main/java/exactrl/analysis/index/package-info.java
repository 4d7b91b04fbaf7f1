/** Which states to serve first: Whittle indices, the LP bound, and the choice of a priority. */
@NullMarked
package exactrl.analysis.index;

import org.jspecify.annotations.NullMarked;
