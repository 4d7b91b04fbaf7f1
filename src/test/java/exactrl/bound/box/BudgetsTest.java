package exactrl.bound.box;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Formulas that spend a budget on masses in turn, at points where it runs out within rounding of
 * several. No cut and no box around such a point takes the bound below the error there.
 */
class BudgetsTest {
  private static final int PROBLEMS = Integer.getInteger("mostTries", 120);
  private static final int MASSES = 5;
  private static final List<String> WEIGHTS = List.of("0", "0", "1", "1", "-1", "0.3", "0.7");

  private final SplittableRandom random = new SplittableRandom(0);
  private int sharp;
  private int cutsMade;

  @Test
  void errorsNearTiesStayWithinTheBound() {
    for (int k = 0; k < PROBLEMS; k++) {
      BigRational budget = Rationals.of(pick(List.of(3, 4, 5, 7)), 10);
      Formula formula = formula(budget);
      Formula.Run worst =
          Stream.generate(() -> formula.at(point(budget)))
              .limit(20)
              .max(Comparator.comparing(run -> EXACT.abs(run.error(formula.output))))
              .orElseThrow();
      closeIn(formula, worst);
    }
    assertThat("bounds that an error came close to", sharp, greaterThan(PROBLEMS / 4));
    assertThat(cutsMade, greaterThan(PROBLEMS));
  }

  private void closeIn(Formula formula, Formula.Run run) {
    ErrorSum sum = new ErrorSum(formula.tape, Optional.empty(), formula.space, true);
    Interval[] box = formula.space.box();
    double error = Interval.of(run.error(formula.output)).magnitude();
    List<Cut> cuts = new ArrayList<>();
    double bound = 0;
    for (int turn = 0; turn < 3 * MASSES; turn++) {
      bound = sum.on(box, cuts);
      assertThat(run.toString(), error, lessThanOrEqualTo(bound));
      for (Optional<Cut> offer : sum.offers()) {
        offer.map(cut -> run.meets(cut) ? cut : cut.opposite()).ifPresent(cuts::add);
      }
      int j = turn % MASSES;
      double x = Doubles.nearest(run.point.get(j));
      box[j] = box[j].meet(Interval.around(x, Math.scalb(x, -random.nextInt(55))));
    }
    sharp += error > bound / 2 ? 1 : 0;
    cutsMade += cuts.size();
  }

  /** The running sums come first. Some are wrong, so that the budget can run out more than once. */
  private Formula formula(BigRational budget) {
    String spent = "0";
    String value = "0";
    StringBuilder sums = new StringBuilder();
    for (int j = 0; j < MASSES; j++) {
      String active = "(fmin x%d (fmax 0 (- %s %s)))".formatted(j, Rationals.format(budget), spent);
      value =
          "(+ (+ %s (* %s %s)) (* %s (- x%d %3$s)))"
              .formatted(value, pick(WEIGHTS), active, pick(WEIGHTS), j);
      String operation = random.nextInt(10) == 0 ? "-" : "+";
      spent = random.nextInt(8) == 0 ? spent : "(%s %s x%d)".formatted(operation, spent, j);
      sums.append("[s%d %s]".formatted(j, spent));
    }
    return new Formula(
        "x0 x1 x2 x3 x4",
        "(<= 0 x0 1) (<= 0 x1 1) (<= 0 x2 1) (<= 0 x3 1) (<= 0 x4 1)"
            + " (== (+ (+ (+ (+ x0 x1) x2) x3) x4) 1)",
        "(let (%s) %s)".formatted(sums, value));
  }

  /**
   * One mass nearly uses up the budget, most others are a few ULPs of it, and the last has the
   * rest.
   */
  private List<BigRational> point(BigRational budget) {
    List<BigRational> point = new ArrayList<>();
    BigRational total = EXACT.zero();
    int filling = random.nextInt(MASSES - 1);
    for (int j = 0; j < MASSES - 1; j++) {
      int exponent = j != filling && random.nextInt(4) == 0 ? -4 : -50 - random.nextInt(5);
      BigRational mass = Doubles.exactly(Math.scalb(random.nextDouble(), exponent));
      point.add(j == filling ? EXACT.subtract(EXACT.subtract(budget, total), mass) : mass);
      total = EXACT.add(total, point.get(j));
    }
    point.add(EXACT.subtract(EXACT.one(), total));
    return point;
  }

  private <E> E pick(List<E> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
