/** The long run of the mean-field map: fixed points, cycles and the global attractor. */
@NullMarked
package exactrl.analysis.attractor;

import org.jspecify.annotations.NullMarked;
