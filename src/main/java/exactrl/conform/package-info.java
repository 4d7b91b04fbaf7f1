/** Tests any implementation of the definitions, and names its likely mistake. */
@NullMarked
package exactrl.conform;

import org.jspecify.annotations.NullMarked;
