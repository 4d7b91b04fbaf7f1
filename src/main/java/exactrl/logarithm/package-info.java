/** The numerical methods behind the logarithms of the exact and the double field. */
@NullMarked
package exactrl.logarithm;

import org.jspecify.annotations.NullMarked;
