/**
 * What every layer shares: the error for bad input, and the limits on work.
 *
 * <pre>{@code
 * try {
 *   Rationals.parse("1/0");
 * } catch (InvalidInputException e) {
 *   System.out.println(e.reason());
 * }
 * }</pre>
 */
@NullMarked
package exactrl;

import org.jspecify.annotations.NullMarked;
