/**
 * The exact optimal gain, bias and policy of an MDP.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * List<Integer> policy = MdpAnalysis.of(mdp).policy();
 * }</pre>
 *
 * <p>Policy iteration on the three optimality equations starts from the policy that a value
 * iteration in doubles suggests. Doubles choose only that start. Each policy is evaluated by exact
 * linear solves.
 *
 * <p>A discount B is the chance 1 − B of stopping at each step. The values are then the biases,
 * less that of the end, so the same methods find them.
 */
@NullMarked
package exactrl.analysis.mdp;

import org.jspecify.annotations.NullMarked;
