/**
 * Tests any implementation of the definitions, and names its likely mistake.
 *
 * <pre>{@code
 * static Conformance test(Implementation mine) {
 *   return Suite.of(BuiltIn.examples()).inDoubles().run(mine);
 * }
 * }</pre>
 */
@NullMarked
package exactrl.conform;

import org.jspecify.annotations.NullMarked;
