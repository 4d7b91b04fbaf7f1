/** numpy's array files and archives. */
@NullMarked
package exactrl.io.numpy;

import org.jspecify.annotations.NullMarked;
