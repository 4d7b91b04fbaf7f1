package exactrl.catalog.judges;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Judge;
import exactrl.catalog.Judgement;
import exactrl.catalog.Leaves;
import exactrl.catalog.Value;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.meanfield.MeanField;
import java.util.Optional;

/**
 * Recognises answers in doubles that come from a higher-priority mass taken as cumsum − m. That is
 * right on paper, but its error is relative to m, and no summation of the definition's terms has
 * it.
 */
public final class CancellationNote implements Judge {
  @Override
  public Optional<Judgement> judge(Attempt attempt) {
    return Optional.empty();
  }

  @Override
  public Optional<String> note(Attempt attempt) {
    Arguments<BigRational> a = attempt.arguments();
    for (int x = 0; attempt.inDoubles() && x < a.vector("mass").size(); x++) {
      if ((!a.has("state") || a.whole("state") == x)
          && explains(attempt, cancellationError(a, x))) {
        return Optional.of(
            "as if the higher-priority mass were cumsum - m: adding the state's own mass and taking"
                + " it away again cancels the low digits of a much smaller sum; add up the higher"
                + " states alone");
      }
    }
    return Optional.empty();
  }

  /** The error of (h + m) − m, where m is the mass of x and of the states tied with it. */
  private static BigRational cancellationError(Arguments<BigRational> a, int x) {
    Vector<BigRational> priority = a.vector("priority");
    double level = 0;
    for (int y = 0; y < priority.size(); y++) {
      boolean tied = EXACT.equal(priority.get(x), priority.get(y));
      level += tied ? Doubles.nearest(a.vector("mass").get(y)) : 0;
    }
    double higher = Doubles.nearest(MeanField.higherPriorityMass(priority, a.vector("mass"), x));
    double error = ((higher + level) - level) - higher;
    return Double.isFinite(error) ? Doubles.exactly(error) : EXACT.zero();
  }

  /** Whether the answer has moved from the exact one as this error in that mass would move it. */
  private static boolean explains(Attempt attempt, BigRational error) {
    Arguments<BigRational> a = attempt.arguments();
    double moved = Doubles.nearest(error);
    if (a.has("alpha")) {
      BigRational left = EXACT.subtract(a.scalar("alpha"), error);
      Value<BigRational> predicted =
          attempt.definition().apply(a.with("alpha", new Value.Scalar<>(left)));
      if (predicted instanceof Value.Flag) {
        return predicted.equals(attempt.actual());
      }
      moved = Leaves.approximately(predicted) - Leaves.approximately(attempt.expected());
    }
    double off = Leaves.approximately(attempt.actual()) - Leaves.approximately(attempt.expected());
    return Math.abs(off - moved) < Math.abs(moved) / 2;
  }
}
