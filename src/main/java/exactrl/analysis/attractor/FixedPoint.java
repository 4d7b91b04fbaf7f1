package exactrl.analysis.attractor;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import exactrl.linalg.Stability;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A distribution m with Φ(m) = m.
 *
 * @param region the state whose priority region holds it; none does at α = 1
 * @param nonDegenerate whether the budget runs out strictly inside a state's mass
 * @param stability of Φ's matrix around it; empty at a degenerate point, where matrices meet, and
 *     where the test is past its limit
 * @param reward per arm and step, if the bandit has rewards
 * @param radius proved to hold each mass, and the reward, around the value given; 0 if they are
 *     exact
 */
public record FixedPoint(
    Vector<BigRational> mass,
    OptionalInt region,
    boolean nonDegenerate,
    Optional<Stability> stability,
    Optional<BigRational> reward,
    BigRational radius) {}
