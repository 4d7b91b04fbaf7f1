/**
 * The climb to inputs with a large rounding error. It only estimates: callers replay what it finds.
 */
@NullMarked
package exactrl.climb;

import org.jspecify.annotations.NullMarked;
