/**
 * The proof on one box of inputs. Whatever it rests on rounds outward; the rest only picks
 * multipliers and cuts.
 */
@NullMarked
package exactrl.bound.box;

import org.jspecify.annotations.NullMarked;
