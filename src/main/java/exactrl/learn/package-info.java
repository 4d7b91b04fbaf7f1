/**
 * Seeded runs of IMED-RL on an MDP, and their exact regret.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * System.out.println(Learning.of(Experiment.of(mdp, 100).withRuns(5)).spread());
 * }</pre>
 */
@NullMarked
package exactrl.learn;

import org.jspecify.annotations.NullMarked;
