/**
 * The worst rounding error over a domain, between a proved bound and an exactly replayed witness.
 *
 * <pre>{@code
 * Definition triple =
 *     TextDefinition.named("triple")
 *         .argument(Sort.SCALAR, "x")
 *         .requires("1 <= x <= 2")
 *         .value("3 * x")
 *         .compile(Catalog.standard());
 * System.out.println(ErrorBound.of(triple).verdict()); // prints BOUNDED
 * }</pre>
 */
@NullMarked
package exactrl.bound;

import org.jspecify.annotations.NullMarked;
