/**
 * FPCore, the format in which rounding-error tools exchange formulas, as definitions.
 *
 * <pre>{@code
 * FpCore core = FpCore.parse("inline", "(FPCore square (x) :pre (<= 1 x 2) (* x x))").get(0);
 * System.out.println(core.name()); // prints square
 * }</pre>
 */
@NullMarked
package exactrl.fpcore;

import org.jspecify.annotations.NullMarked;
