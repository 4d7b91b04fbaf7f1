/**
 * The worst rounding error over a domain, between a proved bound and an exactly replayed witness.
 *
 * <pre>{@code
 * Definition triple =
 *     TextDefinition.named("triple")
 *         .argument(Sort.SCALAR, "x")
 *         .requires("1 <= x <= 2")
 *         .value("3 * x")
 *         .compile(Catalog.standard());
 * System.out.println(ErrorBound.of(triple).verdict()); // prints BOUNDED
 * }</pre>
 *
 * <h2>Method</h2>
 *
 * <p><b>Record.</b> The definition runs in a field that records its operations, once for each way
 * through its branches. Each pair of a way for the reals and a way for doubles is a program without
 * branches, and is bounded by itself.
 *
 * <p><b>Enclose.</b> On a box of inputs each step gets intervals for its real value, its double and
 * its error, all rounded outward. Linear requirements, such as a sum of 1, act through affine
 * forms, with multipliers from a linear program.
 *
 * <p><b>Add up.</b> A rounding is at most half an ULP of its range, and less where the operands'
 * last bits show it: many sums are exact. The error is exactly Σ adjoint · rounding, for adjoints
 * within intervals, so no second-order term is left out. At a pole or an overflow the intervals for
 * the values bound the error instead. The roundings are taken as independent, and are not quite:
 * the sums x + y, y + z and x + z cannot all be ties.
 *
 * <p>Where one min or max decides others, as when a budget runs out, the adjoints are found by
 * cases. Where paths cancel, as through the mean in a variance, they are found as affine forms.
 * Where linear requirements keep the steps from all being large, the roundings are added as a form.
 *
 * <p><b>Cut.</b> The box with the highest bound is cut, until that is within 0.1% of what a tiny
 * box gives, or until the gains are no longer worth the work. A cut may also follow the side of a
 * min or max, in the reals or in doubles, a level of the operand of an exp, or the plane at which a
 * step reaches a power of two.
 *
 * <p><b>Climb.</b> From the highest boxes, annealing over the last bits lines the roundings up.
 * Lattice reduction finds moves that keep those already in line. {@code falsify --definition} uses
 * the same climb.
 *
 * <p><b>Replay.</b> The definition itself runs on the witness, exactly and in doubles. Only that
 * result is printed.
 *
 * <p>Seeded tests draw formulas and boxes, from subnormal numbers to the largest, and hold each
 * step's exact value and error to its interval.
 */
@NullMarked
package exactrl.bound;

import org.jspecify.annotations.NullMarked;
