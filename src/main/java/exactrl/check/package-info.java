/**
 * Re-verifies stored files: vectors, claims, counterexamples and certificates.
 *
 * <pre>{@code
 * var outcomes = Checker.check(List.of(BuiltIn.path("counterexamples")), Catalog.standard());
 * System.out.print(new CheckReport(outcomes).text());
 * }</pre>
 */
@NullMarked
package exactrl.check;

import org.jspecify.annotations.NullMarked;
