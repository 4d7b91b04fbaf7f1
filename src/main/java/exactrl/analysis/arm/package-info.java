/**
 * One arm of a bandit as a decision process, exactly and in enclosures. The indices, the LP bound
 * and the fixed points all start from it.
 */
@NullMarked
package exactrl.analysis.arm;

import org.jspecify.annotations.NullMarked;
