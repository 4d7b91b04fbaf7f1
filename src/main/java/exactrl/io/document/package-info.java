/** A document as a tree whose nodes know their place, whatever its format. */
@NullMarked
package exactrl.io.document;

import org.jspecify.annotations.NullMarked;
