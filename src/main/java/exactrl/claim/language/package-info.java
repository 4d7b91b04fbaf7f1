/**
 * The language of claims: its types, its checker, and one evaluator for every field.
 *
 * <pre>{@code
 * Claim claim = Claim.named("norm").forall(Sort.VECTOR, "v").show("l1Norm(v) >= 0");
 * }</pre>
 */
@NullMarked
package exactrl.claim.language;

import org.jspecify.annotations.NullMarked;
