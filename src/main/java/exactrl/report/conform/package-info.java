/** Conformance results as text, JSON and JUnit XML. */
@NullMarked
package exactrl.report.conform;

import org.jspecify.annotations.NullMarked;
