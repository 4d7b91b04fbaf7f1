/** Arrays that a model gives as a path, a table or pasted text. */
@NullMarked
package exactrl.io.array;

import org.jspecify.annotations.NullMarked;
