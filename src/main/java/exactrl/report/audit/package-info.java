/** Audits of rounding as text, JSON and pages. */
@NullMarked
package exactrl.report.audit;

import org.jspecify.annotations.NullMarked;
