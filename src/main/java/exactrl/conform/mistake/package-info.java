/** Realistic slips, each a small variation of the definitions that it affects. */
@NullMarked
package exactrl.conform.mistake;

import org.jspecify.annotations.NullMarked;
