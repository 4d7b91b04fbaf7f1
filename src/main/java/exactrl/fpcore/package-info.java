/** FPCore, the format in which rounding-error tools exchange formulas, as definitions. */
@NullMarked
package exactrl.fpcore;

import org.jspecify.annotations.NullMarked;
