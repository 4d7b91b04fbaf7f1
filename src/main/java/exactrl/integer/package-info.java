/** The integer kernels under exact arithmetic: gcds, vectors, and products limb by limb. */
@NullMarked
package exactrl.integer;

import org.jspecify.annotations.NullMarked;
