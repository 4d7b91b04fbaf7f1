package exactrl.catalog.mistakes;

import static exactrl.catalog.mistakes.MistakeFamily.mistake;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Value;
import exactrl.field.Vector;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Mistakes in how the budget is spent. Each carries over to all that is built on it. */
final class AllocationMistakes {
  private static final String PROBABILITY = "meanFieldActivationProb";
  private static final String POLICY = "meanFieldLocalPolicy";
  private static final String REGION = "IsPriorityRegion";
  private static final String NON_DEGENERATE = "IsNonDegenerateMeanField";
  private static final BigRational ZERO = EXACT.zero();

  private AllocationMistakes() {}

  static List<MistakeFamily> all() {
    return List.of(
        countingTies(
            mistake(
                "priority-not-strict",
                "Sums the mass of priority >= that of x, where only > counts."),
            (x, y) -> true),
        countingTies(
            mistake("ties-count-as-higher", "Counts the other states of equal priority as higher."),
            (x, y) -> !x.equals(y)),
        countingTies(
            mistake(
                "ties-broken-by-index", "Serves tied states one by one, as after a stable sort."),
            (x, y) -> y < x),
        countingTies(
            mistake(
                "ties-broken-backwards",
                "Serves tied states last to first, as after a reversed sort."),
            (x, y) -> y > x),
        mistake("priority-reversed", "Serves the smallest priority first, not the largest.")
            .reading(
                a ->
                    a.with(
                        "priority", new Value.Numbers<>(a.vector("priority").subtractedFrom(ZERO))),
                "higherPriorityMass",
                "activateFraction",
                "meanFieldMap",
                REGION,
                PROBABILITY,
                POLICY,
                NON_DEGENERATE),
        clamping(
            mistake("clamps-swapped", "Takes max(0, min(m, left)) for min(m, max(0, left))."),
            (m, left) -> EXACT.max(ZERO, EXACT.min(m, left))),
        clamping(mistake("no-lower-clamp", "Lets the budget that is left go below 0."), EXACT::min),
        clamping(
            mistake("no-upper-clamp", "Activates more than the state's own mass."),
            (m, left) -> EXACT.max(ZERO, left)),
        dividing(
            mistake("zero-over-zero", "Divides by a mass of 0, where the probability is 0."),
            a -> EXACT.divide(activated(a), own(a))),
        dividing(
            mistake("empty-state-active", "Gives a state of mass 0 the probability 1, not 0."),
            a -> own(a).signum() == 0 ? EXACT.one() : probability(a, activated(a))),
        dividing(
            mistake("negative-mass-as-zero", "Guards the division with m > 0, not m != 0."),
            a -> own(a).signum() < 0 ? ZERO : probability(a, activated(a))),
        dividing(
            mistake("tolerance-on-mass", "Treats a tiny mass as 0; the test has no tolerance."),
            a -> Tolerance.isNear(own(a), ZERO) ? ZERO : probability(a, activated(a))),
        mistake("actions-swapped", "Returns 1 - p for the active action, and p for the passive.")
            .reading(a -> a.with("active", new Value.Flag<>(!a.flag("active"))), POLICY),
        mistake("region-open-below", "Tests HPM < alpha, where the region has HPM <= alpha.")
            .holding(a -> isBetween(a, EXACT::less, EXACT::less), REGION),
        mistake("region-closed-above", "Tests alpha <= HPM + m, where the region has <.")
            .holding(a -> isBetween(a, EXACT::lessOrEqual, EXACT::lessOrEqual), REGION),
        mistake("region-ends-swapped", "Takes the region as (HPM, HPM + m], not [HPM, HPM + m).")
            .holding(a -> isBetween(a, EXACT::less, EXACT::lessOrEqual), REGION),
        mistake("tolerance-in-region", "Compares alpha with a region's ends under a tolerance.")
            .holding(a -> isBetween(a, Tolerance::isAtMost, Tolerance::isBelow), REGION)
            .holding(splitsSome(Tolerance::isBelow, Tolerance::isBelow), NON_DEGENERATE),
        mistake("split-closed-below", "Accepts 0 <= alpha - HPM, where non-degeneracy needs <.")
            .holding(splitsSome(EXACT::lessOrEqual, EXACT::less), NON_DEGENERATE),
        mistake("split-closed-above", "Accepts alpha - HPM <= m, where non-degeneracy needs <.")
            .holding(splitsSome(EXACT::less, EXACT::lessOrEqual), NON_DEGENERATE),
        mistake("split-closed", "Accepts 0 <= alpha - HPM <= m; both inequalities are strict.")
            .holding(splitsSome(EXACT::lessOrEqual, EXACT::lessOrEqual), NON_DEGENERATE));
  }

  /** Counting tied mass as higher is the same as giving that state a smaller budget. */
  private static MistakeFamily countingTies(
      MistakeFamily family, BiPredicate<Integer, Integer> counts) {
    Function<Arguments<BigRational>, Arguments<BigRational>> poorer =
        a ->
            a.with("alpha", new Value.Scalar<>(EXACT.subtract(a.scalar("alpha"), tied(a, counts))));
    return activating(family, a -> activated(poorer.apply(a)))
        .number(a -> EXACT.add(higher(a), tied(a, counts)), "higherPriorityMass")
        .reading(poorer::apply, REGION)
        .holding(
            inSomeState(a -> isBetween(poorer.apply(a), EXACT::less, EXACT::less)), NON_DEGENERATE);
  }

  private static MistakeFamily clamping(
      MistakeFamily family, BinaryOperator<BigRational> ofMassAndLeft) {
    return activating(family, a -> ofMassAndLeft.apply(own(a), left(a)));
  }

  private static MistakeFamily activating(
      MistakeFamily family, Function<Arguments<BigRational>, BigRational> act) {
    return dividing(family, a -> probability(a, act.apply(a)))
        .number(act, "activateFraction")
        .in((right, a) -> KernelMistakes.stepwise(a, now -> push(now, act)), "meanFieldMap");
  }

  private static MistakeFamily dividing(
      MistakeFamily family, Function<Arguments<BigRational>, BigRational> p) {
    return family
        .number(p, PROBABILITY)
        .number(
            a -> a.flag("active") ? p.apply(a) : EXACT.subtract(EXACT.one(), p.apply(a)), POLICY);
  }

  private static Vector<BigRational> push(
      Arguments<BigRational> a, Function<Arguments<BigRational>, BigRational> act) {
    Vector<BigRational> mass = a.vector("mass");
    Vector<BigRational> active = EXACT.vector(mass.size(), x -> act.apply(at(a, x)));
    return mass.minus(active).times(a.matrix("P0")).plus(active.times(a.matrix("P1")));
  }

  private static Predicate<Arguments<BigRational>> splitsSome(
      BiPredicate<BigRational, BigRational> lower, BiPredicate<BigRational, BigRational> upper) {
    return inSomeState(a -> own(a).signum() > 0 && isBetween(a, lower, upper));
  }

  private static Predicate<Arguments<BigRational>> inSomeState(
      Predicate<Arguments<BigRational>> test) {
    return a -> IntStream.range(0, a.vector("mass").size()).anyMatch(x -> test.test(at(a, x)));
  }

  private static boolean isBetween(
      Arguments<BigRational> a,
      BiPredicate<BigRational, BigRational> lower,
      BiPredicate<BigRational, BigRational> upper) {
    return lower.test(ZERO, left(a)) && upper.test(left(a), own(a));
  }

  private static BigRational tied(Arguments<BigRational> a, BiPredicate<Integer, Integer> counts) {
    Vector<BigRational> priority = a.vector("priority");
    int x = a.whole("state");
    return IntStream.range(0, priority.size())
        .filter(y -> EXACT.equal(priority.get(x), priority.get(y)) && counts.test(x, y))
        .mapToObj(a.vector("mass")::get)
        .reduce(ZERO, EXACT::add);
  }

  private static BigRational probability(Arguments<BigRational> a, BigRational activated) {
    return own(a).signum() == 0 ? ZERO : EXACT.divide(activated, own(a));
  }

  private static BigRational activated(Arguments<BigRational> a) {
    return MeanField.activateFraction(
        a.vector("priority"), a.scalar("alpha"), a.vector("mass"), a.whole("state"));
  }

  private static BigRational left(Arguments<BigRational> a) {
    return EXACT.subtract(a.scalar("alpha"), higher(a));
  }

  private static BigRational higher(Arguments<BigRational> a) {
    return MeanField.higherPriorityMass(a.vector("priority"), a.vector("mass"), a.whole("state"));
  }

  private static BigRational own(Arguments<BigRational> a) {
    return a.vector("mass").get(a.whole("state"));
  }

  private static Arguments<BigRational> at(Arguments<BigRational> a, int state) {
    return a.with("state", new Value.Whole<>(state));
  }
}
