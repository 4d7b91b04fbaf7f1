/** The command line. */
@NullMarked
package exactrl.cli;

import org.jspecify.annotations.NullMarked;
