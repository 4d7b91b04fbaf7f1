/**
 * Claims about the definitions: their smallest counterexamples, and their proofs.
 *
 * <pre>{@code
 * Claim claim = Claim.named("square").forall(Sort.SCALAR, "x").show("x * x >= x");
 * System.out.println(Falsifier.standard().settle(claim).verdict()); // prints REFUTED
 * }</pre>
 *
 * <h2>Method</h2>
 *
 * <p>One evaluator, generic over the field, calls the catalogue's definitions. At each size, from
 * 0:
 *
 * <p><b>Grid.</b> Every case over the first numbers of 0, 1, −1, ½, 2, −½, ⅓, ⅔, ¼, ¾: as many of
 * them as keep the grid within its budget. A size at which even 0 and 1 exceed it has no grid.
 *
 * <p><b>Random cases.</b> See {@code Sampler}. In doubles, scalars are also put one double away
 * from a boundary, and a claim with exp or ln gets numbers as far out as 10^±30. No case is
 * repeated within a batch; two batches can share some. A batch ends early when it runs out of
 * different cases, or when irrational ones have used its share of the work.
 *
 * <p><b>Proof.</b> States, counts and the skeletons of histories are enumerated, and every real is
 * an unknown. Arithmetic builds terms, and each comparison forks the path. If a path is too hard
 * for Z3, min and max fork too, which leaves plain polynomials. Of exp and ln, Z3 gets only true
 * facts: the tangents at 0 and 1, bounds on constants, monotonicity (up to 12 terms) and exp(a + b)
 * = exp a · exp b (up to 4). A model of those facts counts only if it replays. A proof is about a
 * definition's generic code; the exact field's accelerators are exercised by the grid and the
 * random cases.
 *
 * <p><b>Shrinking</b> of a witness, to fewer arms and observations and to simpler numbers.
 *
 * <p>For polynomials Z3 runs in a process of its own, which is stopped after 10 seconds of
 * processor time for each million steps allowed, and at least 5. A solver that any limit has cut
 * short is discarded, since its later answers can be wrong.
 */
@NullMarked
package exactrl.claim;

import org.jspecify.annotations.NullMarked;
