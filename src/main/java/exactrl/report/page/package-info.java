/** The charts that a page is made of. */
@NullMarked
package exactrl.report.page;

import org.jspecify.annotations.NullMarked;
