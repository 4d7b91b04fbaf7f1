/**
 * Proved digits at nearly the speed of doubles. A policy is evaluated in doubles and refined, and
 * its error is bounded afterwards from the residual. What that leaves in doubt is tried with more
 * bits, and then left to fractions.
 *
 * <h2>Method</h2>
 *
 * <p>A policy's equations are solved with an inverse in doubles, which follows each change of an
 * action by a rank-one update. Residuals are kept in pairs of doubles, or in scaled integers, with
 * a bound on every rounding.
 *
 * <p><b>Values.</b> Let ρ bound the residual. The gain is off by at most ρ, and a difference of
 * biases by 4ρT. T is 1/(1 − β) under a discount; or 1/(1 − τ), if every row of the model is within
 * τ &lt; 1 of the mean row in ℓ¹; or the expected time to reach the likeliest state, proved by a
 * vector t with t − Pt ≥ δ &gt; 0 in all others. The last two also prove that there is one closed
 * class. A stationary law ν is off in each state by at most |Σν − 1| + T·‖νP − ν‖₁.
 *
 * <p><b>Indices.</b> The same sweep over the price runs on these enclosures and on the exact
 * tableau. It compares two prices only if their enclosures are disjoint. Otherwise it solves that
 * one policy exactly, on the states that the tied ones can reach.
 *
 * <p><b>The LP bound.</b> A walk along the Whittle order, or else a sweep, guesses the price at
 * which the active share crosses α. If every action is strictly the best there but for one tie, the
 * optimum is unique and mixes two policies.
 *
 * <p><b>Fixed points.</b> A region holds one exactly where the active shares of its two threshold
 * policies lie on opposite sides of α. The walk through them stops where policy improvement shows
 * that the share only moves away from α. The exact analysis uses the same signs to skip regions.
 * Stability comes from squaring an enclosure of the region's matrix.
 *
 * <p><b>An MDP.</b> Policy iteration takes only actions that are proved better, and ends when all
 * others are proved worse. If it meets several closed classes, a discount near 1 leads it past
 * them.
 */
@NullMarked
package exactrl.analysis.enclosed;

import org.jspecify.annotations.NullMarked;
