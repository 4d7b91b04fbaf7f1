/** Z3, which decides whether any reals follow a path of a symbolic computation. */
@NullMarked
package exactrl.claim.solver;

import org.jspecify.annotations.NullMarked;
