/**
 * Writes certificates, counterexamples and vectors as Lean theorems. The library that they import
 * is in the resources of this package. Nothing here is trusted but the statements that it writes:
 * Lean's kernel checks each proof.
 *
 * <p>Each file of the library begins with its argument. {@code Rationals} and {@code Evaluation}
 * rewrite a statement about rational data into one about ℚ, which the kernel computes. {@code
 * Contraction} cuts the simplex into cells, on each of which Φᵗ is one matrix: Dobrushin's bound
 * gives each a Lipschitz constant, Farkas weights rule out those without volume, and the tree is
 * checked in integers, in parts that bound the memory. {@code Linear} shows by rounded squares that
 * the rows of a power overlap. {@code Attractor} gets an attractor from a geometric rate, and rules
 * one out by two returning orbits. {@code Stability} uses a solution of Stein's equation, and
 * {@code Gain} a potential that bounds the reward of every policy.
 */
@NullMarked
package exactrl.lean;

import org.jspecify.annotations.NullMarked;
