/** The explorer of a computation's paths, and a field of terms whose comparisons fork. */
@NullMarked
package exactrl.symbolic;

import org.jspecify.annotations.NullMarked;
