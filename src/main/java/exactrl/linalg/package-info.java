/** Linear algebra that knows nothing of bandits. */
@NullMarked
package exactrl.linalg;

import org.jspecify.annotations.NullMarked;
