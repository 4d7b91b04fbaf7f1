/** Claims about the definitions: their smallest counterexamples, and their proofs. */
@NullMarked
package exactrl.claim;

import org.jspecify.annotations.NullMarked;
