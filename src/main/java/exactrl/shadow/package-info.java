/** A field that computes exactly and in doubles at once, and reports where they branch apart. */
@NullMarked
package exactrl.shadow;

import org.jspecify.annotations.NullMarked;
