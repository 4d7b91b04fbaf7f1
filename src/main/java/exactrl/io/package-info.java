/** One class for each kind of file that users read or write. */
@NullMarked
package exactrl.io;

import org.jspecify.annotations.NullMarked;
