/**
 * Approximate numbers and matrices with proved error bounds, and the directed rounding behind them.
 */
@NullMarked
package exactrl.enclosure;

import org.jspecify.annotations.NullMarked;
