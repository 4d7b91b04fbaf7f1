/**
 * How one part of an analysis stops at a limit, and leaves the other parts standing.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * for (Omission omission : BanditAnalysis.of(bandit).omissions()) {
 *   System.out.println(omission.part() + ": " + omission.reason());
 * }
 * }</pre>
 */
@NullMarked
package exactrl.analysis.limit;

import org.jspecify.annotations.NullMarked;
