/** Where floating point parts from the exact result. */
@NullMarked
package exactrl.audit;

import org.jspecify.annotations.NullMarked;
