/** The IMED-RL agent and each of its steps, written once over any field. */
@NullMarked
package exactrl.imed;

import org.jspecify.annotations.NullMarked;
