/** A field of terms, whose comparisons fork, and the solver that decides its paths. */
@NullMarked
package exactrl.claim.symbolic;

import org.jspecify.annotations.NullMarked;
