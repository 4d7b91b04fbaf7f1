/** The mean-field definitions of a restless bandit, each written once over a field. */
@NullMarked
package exactrl.meanfield;

import org.jspecify.annotations.NullMarked;
