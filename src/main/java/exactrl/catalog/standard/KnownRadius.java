package exactrl.catalog.standard;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.field.Identity;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Matrices whose spectral radius on zero-sum vectors is a chosen r, mostly next to 1. With Q a
 * permutation and each row of J the same unit vector, K = rQ + (1 − r)J has v·K = r·v·Q for every
 * zero-sum v. It is stochastic if r ≤ 1.
 */
final class KnownRadius {
  /** Beyond this a literal exact test of the characteristic polynomial takes too long. */
  private static final int MOST_STATES = 12;

  /** r = 1 ± 2^−gap. Doubles are held to gaps above 2⁻²¹ on two states, and 2⁻¹² on three. */
  private static final List<Integer> GAPS = List.of(1, 2, 4, 6, 11, 11, 15, 20, 20, 40);

  private KnownRadius() {}

  static Optional<Arguments<BigRational>> draw(Shape size, SplittableRandom random) {
    boolean few = size.states() <= 5;
    int states = few ? Math.max(2, size.states() - 1) : Math.min(size.states(), MOST_STATES);
    BigRational gap =
        few ? Rationals.of(1, 1L << GAPS.get(random.nextInt(GAPS.size()))) : Rationals.of(3, 4);
    BigRational r = EXACT.add(EXACT.one(), random.nextBoolean() ? gap : EXACT.negate(gap));
    Vector<BigRational> rest =
        Identity.row(EXACT, states, random.nextInt(states)).scale(EXACT.subtract(EXACT.one(), r));
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (int y = 0; y < states; y++) {
      rows.add(random.nextInt(y + 1), Identity.row(EXACT, states, y).scale(r).plus(rest));
    }
    return Optional.of(Arguments.of(EXACT, Map.of("K", new Value.Table<>(EXACT.matrix(rows)))));
  }
}
