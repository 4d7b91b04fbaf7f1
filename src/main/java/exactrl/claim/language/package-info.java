/** The language of claims: its types, its checker, and one evaluator for every field. */
@NullMarked
package exactrl.claim.language;

import org.jspecify.annotations.NullMarked;
