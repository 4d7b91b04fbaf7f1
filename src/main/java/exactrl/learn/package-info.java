/** Seeded runs of IMED-RL on an MDP, and their exact regret. */
@NullMarked
package exactrl.learn;

import org.jspecify.annotations.NullMarked;
