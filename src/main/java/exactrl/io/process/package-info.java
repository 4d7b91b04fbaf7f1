/** The client of the line protocol, and the processes that it talks to. */
@NullMarked
package exactrl.io.process;

import org.jspecify.annotations.NullMarked;
