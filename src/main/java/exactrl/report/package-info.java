/** Results as text for people and as JSON for programs. */
@NullMarked
package exactrl.report;

import org.jspecify.annotations.NullMarked;
