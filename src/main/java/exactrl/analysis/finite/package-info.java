/**
 * N arms under an index policy: the long-run law of their counts, and what they earn.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * Optional<FiniteSystem.Earnings> earnings = FiniteSystem.of(bandit, 10).earnings();
 * }</pre>
 */
@NullMarked
package exactrl.analysis.finite;

import org.jspecify.annotations.NullMarked;
