/**
 * The long run of the mean-field map: fixed points, cycles and the global attractor.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * Dynamics dynamics = BanditAnalysis.of(bandit).dynamics();
 * System.out.println(dynamics.ugap());
 * }</pre>
 */
@NullMarked
package exactrl.analysis.attractor;

import org.jspecify.annotations.NullMarked;
