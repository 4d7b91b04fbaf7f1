/** JSON text, and the values of definitions in it. */
@NullMarked
package exactrl.io.json;

import org.jspecify.annotations.NullMarked;
