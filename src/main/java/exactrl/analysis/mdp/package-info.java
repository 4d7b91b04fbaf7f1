/** The exact optimal gain, bias and policy of an MDP. */
@NullMarked
package exactrl.analysis.mdp;

import org.jspecify.annotations.NullMarked;
