/** The proof on one box of inputs. Everything here rounds outward; nothing here searches. */
@NullMarked
package exactrl.bound.box;

import org.jspecify.annotations.NullMarked;
