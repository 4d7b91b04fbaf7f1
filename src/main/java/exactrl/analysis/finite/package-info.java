/**
 * N arms under an index policy: the long-run law of their counts, and what they earn.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * Optional<FiniteSystem.Earnings> earnings = FiniteSystem.of(bandit, 10).earnings();
 * }</pre>
 *
 * <h2>Method</h2>
 *
 * <p>The counts form a Markov chain on C(N + d − 1, d − 1) placements. Its law is exact while an
 * estimate of the work allows, which depends on the recurrent placements and on the digits in the
 * rows. A size out of reach is found to be so before anything is solved.
 *
 * <p><b>A step of N arms.</b> Neighbouring placements differ in the moves of few arms. A tree
 * groups them, and applies each shared move once for the group, so a step needs no transition
 * matrix. The same step with max in place of sum finds the closed classes exactly.
 *
 * <p><b>The error bound.</b> GMRES guesses a law μ. If T bounds the expected time to reach the
 * likeliest placement from any other in its class, the error is at most 2T·‖μ − μP‖₁. T is itself
 * verified, by a vector t ≥ 0 with t − Pt ≥ δ &gt; 0 away from that placement. Both checks allow
 * for every rounding. With several classes, the residual of the expected visits on the way to them
 * is added.
 *
 * <p><b>A simulated step.</b> The arms of one state and action move together. A few are drawn one
 * by one, by Commons RNG's alias method. Many are split by a binomial count for each next state,
 * drawn by inversion or by Hörmann's transformed rejection, so a step's cost stops growing with N.
 * The standard error is never put below what one arm in one step can change.
 */
@NullMarked
package exactrl.analysis.finite;

import org.jspecify.annotations.NullMarked;
