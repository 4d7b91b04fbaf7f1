/**
 * The statement of a claim: its variables and their types, and its value in any field.
 *
 * <pre>{@code
 * Claim claim = Claim.named("norm").forall(Sort.VECTOR, "v").show("l1Norm(v) >= 0");
 * }</pre>
 */
@NullMarked
package exactrl.claim.language;

import org.jspecify.annotations.NullMarked;
