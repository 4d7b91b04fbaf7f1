/**
 * Exact analyses: searches whose results a checker can verify.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * BanditAnalysis analysis = BanditAnalysis.of(bandit, AnalysisOptions.DEFAULT.withArms(10));
 * }</pre>
 */
@NullMarked
package exactrl.analysis;

import org.jspecify.annotations.NullMarked;
