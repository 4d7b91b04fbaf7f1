package exactrl.claim.symbolic;

import ch.obermuhlner.math.big.BigRational;
import java.util.List;

/** What the solver says of a path. */
public sealed interface Answer {
  /** No reals follow it. */
  record Impossible() implements Answer {}

  /** Some reals follow it: these, or if they are not {@code exact}, irrationals near these. */
  record Model(List<BigRational> values, boolean exact) implements Answer {}

  /** The solver ran out of steps. */
  record Unknown() implements Answer {}
}
