/** The layouts in which an MDP comes: arrays, and lists of transitions. */
@NullMarked
package exactrl.io.mdp;

import org.jspecify.annotations.NullMarked;
