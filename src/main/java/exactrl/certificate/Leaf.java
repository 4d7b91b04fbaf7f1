package exactrl.certificate;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import java.math.BigInteger;
import java.util.List;

/** An end of the tree of itineraries: a reason why the words below it need no further look. */
public sealed interface Leaf {
  /** The regions visited before the leaf's own step. */
  Word after();

  /**
   * The product of the pieces of {@code after} and then {@code next} shrinks ℓ¹ distances by ρ to
   * the power of its length, or more.
   */
  record Contracts(Word after, int next) implements Leaf {}

  /**
   * The starts that follow {@code after} and then enter a region in {@code next} have no volume:
   * the weighted sum of conditions that they all meet is positive at no corner of the domain.
   */
  record Impossible(Word after, List<Integer> next, List<Weight> weights) implements Leaf {
    public Impossible {
      next = List.copyOf(next);
      weights = List.copyOf(weights);
    }
  }

  /**
   * The potential falls in the first step of the starts that follow {@code after} and {@code next}.
   *
   * @param multipliers one for each pair of conditions on the start: first that each mass is not
   *     negative, then the two sides of each step
   */
  record Descends(Word after, int next, Matrix<BigRational> multipliers) implements Leaf {}

  /** The two conditions for a mass to lie in the region of x. */
  enum Side {
    /** The budget reaches x: α − HPM(x) ≥ 0. */
    REACHES,
    /** The budget ends by x: HPM(x) + m(x) − α &gt; 0. */
    ENDS
  }

  /** The Farkas weight of a condition on the mass after {@code step} steps. */
  record Weight(int step, Side side, BigInteger value) {}
}
