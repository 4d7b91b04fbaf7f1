/**
 * Seeded generators crowded onto the edges of the definitions, and shrinkers for their cases.
 *
 * <pre>{@code
 * Cases cases = new Cases(Profile.PROPER, 7);
 * Matrix<BigRational> chain = cases.stochastic(3);
 * }</pre>
 */
@NullMarked
package exactrl.cases;

import org.jspecify.annotations.NullMarked;
