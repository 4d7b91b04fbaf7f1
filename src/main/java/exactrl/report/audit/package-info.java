/**
 * Audits of rounding as text, JSON and pages.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * OrbitAudit audit = OrbitAudit.of(bandit, 20);
 * System.out.print(new OrbitReport(audit, false, Priority.choose(bandit, false)).text());
 * }</pre>
 */
@NullMarked
package exactrl.report.audit;

import org.jspecify.annotations.NullMarked;
