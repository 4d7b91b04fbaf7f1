/**
 * Writes certificates, counterexamples and vectors as Lean theorems. The library that they import
 * is in the resources of this package. Nothing here is trusted but the statements that it writes:
 * Lean's kernel checks each proof.
 */
@NullMarked
package exactrl.lean;

import org.jspecify.annotations.NullMarked;
