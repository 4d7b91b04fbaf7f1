/** N arms under an index policy: the long-run law of their counts, and what they earn. */
@NullMarked
package exactrl.analysis.finite;

import org.jspecify.annotations.NullMarked;
