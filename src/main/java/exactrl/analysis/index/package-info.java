/**
 * Which states to serve first: Whittle indices, the LP bound, and the choice of a priority.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * if (Whittle.average(bandit) instanceof Indexability.Indexable indexable) {
 *   System.out.println(indexable.indices());
 * }
 * }</pre>
 *
 * <h2>Method</h2>
 *
 * <p>The indices come from raising the price λ from −∞, where every state is active, and following
 * the optimal policy. A state whose two actions are equally good over a range of prices counts as
 * passive, and does not make the arm non-indexable.
 *
 * <p>A policy is a basis of the balance equations, so a change of one state's action is one simplex
 * pivot. The tableau is kept modulo enough word-sized primes to determine every minor, by
 * Hadamard's bound. A pivot is then word arithmetic, and only the entries that are read become
 * large integers.
 *
 * <p>The LP order takes the dual value λ of the constraint on the active mass, and solves one arm
 * with rewards R0 and R1 − λ from every state, for the largest gain and then the largest bias.
 * States are sorted first by (P1 − P0)·gain, and then by R1 − λ − R0 + (P1 − P0)·bias. The LP's
 * reduced costs are not used, because they are arbitrary in the states to which the occupancy y
 * gives no mass. Among equal advantages, states that y only activates come first, and those that it
 * only rests come last. Where y or λ is not unique, the order is that of the simplex method's last
 * vertex.
 */
@NullMarked
package exactrl.analysis.index;

import org.jspecify.annotations.NullMarked;
