/**
 * What a report is, and the analysis of bandits as text, JSON and pages.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * Report report = new BanditReport(BanditAnalysis.of(bandit));
 * System.out.print(report.text());
 * }</pre>
 */
@NullMarked
package exactrl.report;

import org.jspecify.annotations.NullMarked;
