/**
 * Conformance results as text, JSON and JUnit XML.
 *
 * <pre>{@code
 * static String text(Conformance result) {
 *   return new ConformReport(result).text();
 * }
 * }</pre>
 */
@NullMarked
package exactrl.report.conform;

import org.jspecify.annotations.NullMarked;
