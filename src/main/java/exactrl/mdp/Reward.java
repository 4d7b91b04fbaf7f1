package exactrl.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Vector;
import exactrl.numeral.Numerals;
import java.util.List;

/** What an action pays: each of finitely many values with its probability. */
public record Reward(Vector<BigRational> values, Vector<BigRational> probabilities) {
  private static final Vector<BigRational> CERTAIN = EXACT.vectorOf("1");
  private static final Vector<BigRational> FAILURE_OR_SUCCESS = EXACT.vectorOf("0", "1");

  public Reward {
    if (values.size() != probabilities.size()) {
      throw new InvalidInputException(
          "", "has " + values.size() + " values but " + probabilities.size() + " probabilities");
    }
  }

  /** Always this value. */
  public static Reward of(BigRational value) {
    return new Reward(EXACT.vector(List.of(value)), CERTAIN);
  }

  /** 1 with probability p, and otherwise 0. */
  public static Reward bernoulli(BigRational p) {
    if (p.signum() < 0 || EXACT.less(EXACT.one(), p)) {
      throw new InvalidInputException(
          "", "is " + Numerals.brief(p) + ", but a probability lies between 0 and 1");
    }
    return new Reward(FAILURE_OR_SUCCESS, EXACT.vector(List.of(EXACT.subtract(EXACT.one(), p), p)));
  }

  public BigRational mean() {
    return values.dot(probabilities);
  }
}
