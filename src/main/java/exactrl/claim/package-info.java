/**
 * Claims about the definitions: their smallest counterexamples, and their proofs.
 *
 * <pre>{@code
 * Claim claim = Claim.named("square").forall(Sort.SCALAR, "x").show("x * x >= x");
 * System.out.println(Falsifier.standard().settle(claim).verdict()); // prints REFUTED
 * }</pre>
 */
@NullMarked
package exactrl.claim;

import org.jspecify.annotations.NullMarked;
