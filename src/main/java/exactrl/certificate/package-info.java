/**
 * Certificates, and their checkers, which never call a search.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * Optional<String> flaw = MdpAnalysis.of(mdp).certificate().flaw();
 * }</pre>
 *
 * <h2>Proofs of an attractor</h2>
 *
 * <p>{@code steps} is the least t with C·ρᵗ ≤ ε, and any larger number passes too. Under trapping,
 * so does the step of a box that is at most ε across. Each comparison in a tree is tried on doubles
 * with a proved error bound, and is exact where that cannot tell. Each trap is recomputed in
 * doubles, with a proved bound on their error.
 *
 * <p>With classes of arms, every point must have the shares, corners are those of the product of
 * simplices, and only rows of one class are compared.
 *
 * <p>A {@code linear} proof holds if, for some power of two n, every two rows of the matrix's n-th
 * power have a mass of n(1 − ρ) in common, and C·(1 − (n − 1)(1 − ρ)) ≥ 2.
 *
 * <h2>Trees</h2>
 *
 * <p>On the closed region of state x, Φ(m) = m·Aₓ. A word lists the regions that an orbit visits,
 * with runs as powers: "0 2^3" is 0, 2, 2, 2. Its cell is the set of starts that follow it. Each
 * step puts two linear conditions on the start: the budget {@code reaches} x, α − HPM(x) ≥ 0, and
 * it {@code ends} by x, HPM(x) + m(x) − α &gt; 0. The leaves must cover every word, and those with
 * a common prefix stand together. A leaf is one of these:
 *
 * <p>{@code {"after": w, "contracts": x}}: no two rows of the product for w·x are further apart
 * than 2ρⁿ in ℓ¹, where n is its length. For a prefix of a leaf the bound is Cρⁿ.
 *
 * <p>{@code {"after": w, "never": [x, ...], "weights": [[step, condition, weight], ...]}}: the
 * cells of these w·x have no volume, since the weighted sum of conditions is positive at no corner
 * of the simplex. At the last step, {@code reaches} is that of the first x served and {@code ends}
 * that of the last.
 *
 * <p>{@code {"after": w, "descends": x, "multipliers": N}}: the potential falls by ρ² in one step,
 * since the difference, less Σ Nᵢⱼ·gᵢ(m)·gⱼ(m), is a semidefinite form. N ≥ 0, and g lists the
 * masses and then each step's two conditions.
 *
 * <p>A potential is {@code {"word", "inside", "form"}}: on the word's cell it is y·form·yᵀ, where y
 * is m − m* without the last state of each class. The point {@code inside} shows that the cell has
 * volume.
 *
 * <h2>Traps</h2>
 *
 * <p>Rank the states from 0 in the order served, and let cₖ be the mass of the ranks 0 to k. A trap
 * says that {@code low[k]} ≤ cₖ ≤ {@code high[k]} for k &lt; d − 1 in every orbit, from its {@code
 * step} on. Steps increase, and each bound or weight stands for the nearest double. Its field
 * {@code by} says how it is shown:
 *
 * <p>{@code pullback}: each ±cₖ is pulled back through {@code memory} steps, a power of two, using
 * the earlier traps. At each step min(cₖ, α) gives way to a line: from below its chord on that
 * step's box, and from above cₖ if k &lt; {@code pivot}, or else α. After 1, 2, 4, … steps the
 * result is bounded on the box.
 *
 * <p>{@code sandwich}: the orbits from state 0 and from state d − 1 enclose all others if Φ keeps
 * the stochastic order of the states. Whatever Φ lacks of that widens the box.
 *
 * <p>In the last box, if the cₖ of two orbits stay within s·{@code weights[k]} of each other, then
 * after n = {@code period} steps they stay within ρⁿ·s·{@code weights[k]}. The fixed point is such
 * an orbit. C·ρᵗ must be above each box's ℓ¹ diameter, 2·Σ (high − low), until the next box begins,
 * and above that of the weights for the first period.
 */
@NullMarked
package exactrl.certificate;

import org.jspecify.annotations.NullMarked;
