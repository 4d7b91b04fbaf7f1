/**
 * The long run of the mean-field map: fixed points, cycles and the global attractor.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * Dynamics dynamics = BanditAnalysis.of(bandit).dynamics();
 * System.out.println(dynamics.ugap());
 * }</pre>
 *
 * <h2>Method</h2>
 *
 * <p>The search chooses for itself. Up to 15 states it begins with a small tree. Past 8 states, if
 * simulated orbits settle, it sets traps. Then it looks for cycles, and spends the rest of its
 * budget on the tree and on the methods that it has not tried.
 *
 * <p><b>Fixed points.</b> One in the region of x is a stationary occupancy of an arm that has a
 * choice in x alone. Those form a simplex, whose vertices are the closed classes of the two
 * threshold policies next to x. The fixed points are its section at active mass α, so d + 1 chains
 * give them all. Several classes have a simplex each, and the section is of their product.
 *
 * <p><b>Contraction.</b> The tree grows depth first in doubles. A cell is convex, so the regions
 * that can follow it are consecutive, and one small matrix game on each side rules out the rest. A
 * cell that may be flat goes to an exact linear program. The cells fill the simplex and Φ is
 * continuous, so Φᵗ has Lipschitz constant (C/2)·ρᵗ. A small tree is grown again for a better ρ.
 *
 * <p><b>Trapping.</b> In the cumulative masses, Φ is one layer of a ReLU network with d − 1 bends,
 * so boxes can be pushed through it as in the verification of networks. A smaller box has tighter
 * chords, which give a smaller box again. The search doubles the memory while that pays, and tries
 * every pivot once the box stalls. It ends when the box lies in one region, where Φ is one matrix,
 * or is narrow around a degenerate fixed point. If the step count is then over 5 times the
 * simulated one, it starts again with traps that overlap. One step of memory costs about 2d
 * operations for each nonzero entry of P0 and P1. The sandwich needs the states to be numbered in
 * their natural order, such as a queue's length; nothing else depends on the numbering. It is not
 * used with several classes. There a constant for each class moves from a form's coefficients to
 * its offset at every step, which is how a box learns of the shares.
 *
 * <p><b>Lyapunov functions.</b> Orbits can converge to a degenerate fixed point while no iterate
 * contracts. There the search fits a function that is quadratic on the cell of each word of length
 * 1, then 2, up to 4, for the fixed rate ρ = 0.998. It minimises the eigenvalues' deficits below 1
 * by L-BFGS, and rounds.
 *
 * <p><b>Cycles.</b> Doubles propose words, from simulation and from a walk through all short words
 * that can occur. Each word's equation is solved exactly, and the solution is followed under Φ
 * itself.
 *
 * <p><b>Step counts.</b> A tree can promise far more steps than orbits need, so past 8 states one
 * that promises over 10 times as many gives way to sharper traps. An itinerary with many conditions
 * counts as several against the budget, and the effort of the other methods grows and shrinks with
 * it.
 */
@NullMarked
package exactrl.analysis.attractor;

import org.jspecify.annotations.NullMarked;
