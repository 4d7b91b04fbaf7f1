/** What every report is, and the wording that they share. */
@NullMarked
package exactrl.report.text;

import org.jspecify.annotations.NullMarked;
