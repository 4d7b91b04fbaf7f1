/** Re-verifying stored files. */
@NullMarked
package exactrl.check;

import org.jspecify.annotations.NullMarked;
