/**
 * Bounds that hold for every orbit of a mean-field map, in doubles with proved rounding errors.
 * They follow the choices that they are given, and search for nothing.
 *
 * <p>States are ranked by priority, and cₖ is the mass of the ranks 0 to k. Of that mass, min(cₖ,
 * α) is active, so the map is linear but for one bend in each cₖ, at the wall cₖ = α.
 *
 * <pre>{@code
 * Bandit given = BanditFile.read(BuiltIn.path("specs/models/maintenance.yaml"));
 * Bandit bandit = BanditAnalysis.of(given).bandit();
 * BoxPullback pullback = new BoxPullback(new RankedArm(bandit), 0);
 * pullback.through(MassBox.simplex(bandit.states()));
 * MassBox afterOneStep = pullback.end();
 * }</pre>
 */
@NullMarked
package exactrl.certificate.trap;

import org.jspecify.annotations.NullMarked;
