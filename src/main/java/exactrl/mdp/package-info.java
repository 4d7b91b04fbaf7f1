/**
 * Finite Markov decision processes, with their rewards, episodes and discounts.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * Vector<BigRational> successors = mdp.transition(0, 1);
 * }</pre>
 */
@NullMarked
package exactrl.mdp;

import org.jspecify.annotations.NullMarked;
