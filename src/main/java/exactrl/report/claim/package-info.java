/** Verdicts on claims as text, JSON and counterexample files. */
@NullMarked
package exactrl.report.claim;

import org.jspecify.annotations.NullMarked;
