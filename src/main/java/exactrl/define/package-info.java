/**
 * Definitions written as text. One becomes a {@link exactrl.catalog.Definition} like any other.
 *
 * <pre>{@code
 * Definition mean =
 *     TextDefinition.named("mean")
 *         .argument(Sort.VECTOR, "x")
 *         .requires("states > 0")
 *         .value("sum(i -> x[i]) / states")
 *         .compile(Catalog.standard());
 * }</pre>
 */
@NullMarked
package exactrl.define;

import org.jspecify.annotations.NullMarked;
