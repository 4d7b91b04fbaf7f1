/** Reports as self-contained pages with charts. */
@NullMarked
package exactrl.report.html;

import org.jspecify.annotations.NullMarked;
