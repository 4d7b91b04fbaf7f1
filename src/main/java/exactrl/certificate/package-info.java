/** Certificates, and their checkers, which never call a search. */
@NullMarked
package exactrl.certificate;

import org.jspecify.annotations.NullMarked;
