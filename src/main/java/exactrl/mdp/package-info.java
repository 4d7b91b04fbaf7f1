/** Finite Markov decision processes under the long-run average reward. */
@NullMarked
package exactrl.mdp;

import org.jspecify.annotations.NullMarked;
