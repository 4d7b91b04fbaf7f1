/**
 * Verdicts on claims as text, JSON and counterexample files.
 *
 * <pre>{@code
 * List<Claim> claims = ClaimsFile.read(BuiltIn.path("specs/claims/budget.yaml"));
 * Falsifier search = Falsifier.builder().proofs(false).build();
 * System.out.print(new ClaimsReport(search.settle(claims)).text());
 * }</pre>
 */
@NullMarked
package exactrl.report.claim;

import org.jspecify.annotations.NullMarked;
