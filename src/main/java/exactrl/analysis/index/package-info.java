/**
 * Which states to serve first: Whittle indices, the LP bound, and the choice of a priority.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * if (Whittle.average(bandit) instanceof Indexability.Indexable indexable) {
 *   System.out.println(indexable.indices());
 * }
 * }</pre>
 */
@NullMarked
package exactrl.analysis.index;

import org.jspecify.annotations.NullMarked;
