package exactrl.claim.solver;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import java.math.MathContext;
import java.util.List;

/** What the solver says of a path. */
public sealed interface Feasibility {
  /** No reals follow it. */
  record Impossible() implements Feasibility {}

  /** Some reals follow it. Each lies between its two bounds, which differ if it is irrational. */
  record Model(List<BigRational> lower, List<BigRational> upper) implements Feasibility {
    public boolean isRational() {
      return lower.equals(upper);
    }

    /** The i-th real if it is rational, and otherwise a short decimal near it. */
    BigRational shortNear(int i) {
      BigRational value = lower.get(i);
      return value.equals(upper.get(i))
          ? value
          : Rationals.parse(value.toBigDecimal(new MathContext(12)).toString());
    }
  }

  /** The solver ran out of steps. */
  record Unknown() implements Feasibility {}
}
