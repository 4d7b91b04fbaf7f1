/** The analysis of MDPs, and learning runs, as text, JSON and pages. */
@NullMarked
package exactrl.report.mdp;

import org.jspecify.annotations.NullMarked;
