/** A definition recorded as the operations that doubles carry out, and the space of its inputs. */
@NullMarked
package exactrl.tape;

import org.jspecify.annotations.NullMarked;
