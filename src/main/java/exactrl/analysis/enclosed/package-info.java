/**
 * Proved digits at nearly the speed of doubles. A policy is evaluated in doubles and refined, and
 * its error is bounded afterwards from the residual. What that leaves in doubt is left to
 * fractions.
 */
@NullMarked
package exactrl.analysis.enclosed;

import org.jspecify.annotations.NullMarked;
