/**
 * Where floating point parts from the exact result.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * List<Divergence> findings = OrbitAudit.of(bandit, 20).findings(false);
 * }</pre>
 */
@NullMarked
package exactrl.audit;

import org.jspecify.annotations.NullMarked;
