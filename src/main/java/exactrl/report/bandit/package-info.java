/** The analysis of bandits as text, JSON and pages. */
@NullMarked
package exactrl.report.bandit;

import org.jspecify.annotations.NullMarked;
