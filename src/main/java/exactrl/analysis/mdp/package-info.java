/**
 * The exact optimal gain, bias and policy of an MDP.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * List<Integer> policy = MdpAnalysis.of(mdp).policy();
 * }</pre>
 */
@NullMarked
package exactrl.analysis.mdp;

import org.jspecify.annotations.NullMarked;
