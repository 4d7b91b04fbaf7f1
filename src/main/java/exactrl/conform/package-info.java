/**
 * Tests any implementation of the definitions, and names its likely mistake.
 *
 * <pre>{@code
 * static Conformance test(Implementation mine) {
 *   return Suite.of(BuiltIn.examples()).inDoubles().run(mine);
 * }
 * }</pre>
 *
 * <h2>Cases</h2>
 *
 * <p>Five cases in eight are small: up to 5 states, 3 arms, 3 actions and 3 steps. Two are near
 * misses of an edge. One is large in a single respect, so that literal code stays quick. Beside an
 * action with many pulls, the others lie on the skeleton's threshold or one pull below it. Half of
 * the matrices for stability have a chosen spectral radius, from 1 ± ½ to 1 ± 2⁻⁴⁰. {@code
 * PlantedMistakesTest} holds the default cases to catching wrong radii, tolerances, thresholds and
 * size limits in both fields. A definition's cases do not depend on which others are asked, and one
 * whose vectors are all declined gets none. A large case has at most 9 states with joint states,
 * and at most 9 arms: 5 with a table policy or for a joint law, and 6 for a joint vector.
 *
 * <p>In doubles, the vectors and about a third of the generated cases are rounded, and their values
 * recomputed. Stability gets only matrices that need no rounding, which would make equal row sums
 * unequal.
 *
 * <p>Shrinking removes states, arms, actions, observations and steps, and then simplifies numbers,
 * until no single step keeps the case failing for the same cause. It gets 5 seconds for each
 * definition, and proves nothing minimal.
 */
@NullMarked
package exactrl.conform;

import org.jspecify.annotations.NullMarked;
