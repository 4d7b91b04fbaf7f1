/**
 * Where floating point parts from the exact result.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * List<Divergence> findings = OrbitAudit.of(bandit, 20).findings(false);
 * }</pre>
 *
 * <h2>Method</h2>
 *
 * <p>A third orbit runs exactly from the inputs as doubles hold them. Its distance from the true
 * orbit is what rounding the inputs caused, and the doubles' distance from it is what the
 * arithmetic added.
 *
 * <p>Once fractions grow long, the exact orbit is kept in a ball of proved radius, and a decision
 * counts only if the whole ball takes it. A ball cannot decide a tie, so an orbit that converges to
 * a boundary goes on in fractions.
 *
 * <p>For all time, the orbits are compared until they settle on a fixed point or a cycle. If that
 * attracts the masses around it and keeps away from every boundary, only the total mass can still
 * move. The horizon is how long the worst drift needs to reach a boundary.
 */
@NullMarked
package exactrl.audit;

import org.jspecify.annotations.NullMarked;
