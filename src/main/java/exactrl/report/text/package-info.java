/** The wording that all reports share. */
@NullMarked
package exactrl.report.text;

import org.jspecify.annotations.NullMarked;
