/** Exact analyses: searches whose results a checker can verify. */
@NullMarked
package exactrl.analysis;

import org.jspecify.annotations.NullMarked;
