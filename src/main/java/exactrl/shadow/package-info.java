/**
 * A field that computes exactly and in doubles at once, and reports where they branch apart.
 *
 * <pre>{@code
 * List<Flip> flips = new ArrayList<>();
 * Distributions.isDist(new ShadowField(flips::add).vectorOf("0.7", "0.2", "0.1"));
 * System.out.println(flips.size()); // prints 1
 * }</pre>
 */
@NullMarked
package exactrl.shadow;

import org.jspecify.annotations.NullMarked;
