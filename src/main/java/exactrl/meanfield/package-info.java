/**
 * The mean-field definitions of a restless bandit, each written once over a field.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * Vector<BigRational> next = bandit.map(Fields.EXACT).apply(bandit.mass());
 * }</pre>
 */
@NullMarked
package exactrl.meanfield;

import org.jspecify.annotations.NullMarked;
