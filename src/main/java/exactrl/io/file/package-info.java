/** Opening files within their limits, guarding outputs, and wording failures. */
@NullMarked
package exactrl.io.file;

import org.jspecify.annotations.NullMarked;
