/**
 * The worst rounding error over a domain, between a proved bound and an exactly replayed witness.
 */
@NullMarked
package exactrl.bound;

import org.jspecify.annotations.NullMarked;
