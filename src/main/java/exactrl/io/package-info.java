/** Reading and writing files and the line protocol. */
@NullMarked
package exactrl.io;

import org.jspecify.annotations.NullMarked;
