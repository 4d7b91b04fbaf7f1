package exactrl.catalog.mistakes;

import static exactrl.catalog.mistakes.MistakeFamily.mistake;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Value;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.linalg.SchurCohn;
import exactrl.meanfield.Distributions;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Mistakes about norms, distributions, exchangeability and stability. */
final class PredicateMistakes {
  private static final String NORM = "l1Norm";
  private static final String DIST = "IsDist";
  private static final String EXCHANGEABLE = "IsExchangeableDist";
  private static final String STABLE = "IsStableOnTangent";
  private static final BigRational ONE = EXACT.one();

  private PredicateMistakes() {}

  static List<MistakeFamily> all() {
    return List.of(
        mistake("norm-without-abs", "Sums the entries, not their absolute values.")
            .number(a -> vector(a).sum(), NORM),
        mistake("abs-outside-sum", "Takes the absolute value of the sum, not of each entry.")
            .number(a -> EXACT.abs(vector(a).sum()), NORM),
        mistake("norm-halved", "Halves the norm, as for total variation.")
            .number(a -> EXACT.divide(Distributions.l1Norm(vector(a)), EXACT.of(2)), NORM),
        mistake("tolerance-in-sum", "Accepts a sum near 1; it must be exactly 1.")
            .holding(
                a -> all(a, m -> m.signum() >= 0) && Tolerance.isNear(vector(a).sum(), ONE), DIST),
        mistake("tolerance-in-sum-and-sign", "Accepts a sum near 1, and entries just below 0.")
            .holding(
                a ->
                    all(a, m -> Tolerance.isAtMost(EXACT.zero(), m))
                        && Tolerance.isNear(vector(a).sum(), ONE),
                DIST),
        mistake("signs-unchecked", "Tests the sum only; no entry may be negative.")
            .holding(a -> EXACT.equal(vector(a).sum(), ONE), DIST),
        mistake("zero-entry-refused", "Asks for entries > 0, where >= 0 is enough.")
            .holding(a -> Distributions.isDist(vector(a)) && all(a, m -> m.signum() > 0), DIST),
        mistake("empty-is-distribution", "Accepts the empty vector, whose sum is 0.")
            .holding(a -> vector(a).size() == 0 || Distributions.isDist(vector(a)), DIST),
        mistake(
                "exchangeable-needs-distribution",
                "Also asks for a distribution; only symmetry counts.")
            .in(
                (right, a) ->
                    Distributions.isDist(vector(a)) ? right.apply(a) : new Value.Flag<>(false),
                EXCHANGEABLE),
        mistake("first-swap-only", "Tries only the swap of arms 0 and 1.")
            .holding(a -> isKeptBy(a, (arm, n) -> n > 1 && arm < 2 ? 1 - arm : arm), EXCHANGEABLE),
        mistake("rotations-only", "Tries only the rotations of the arms, which miss the swaps.")
            .holding(a -> isKeptBy(a, (arm, n) -> (arm + 1) % n), EXCHANGEABLE),
        mistake("reversal-only", "Tries only the reversal of the arms, as a transpose does.")
            .holding(a -> isKeptBy(a, (arm, n) -> n - 1 - arm), EXCHANGEABLE),
        mistake("tolerance-in-symmetry", "Accepts values that are nearly equal.")
            .holding(PredicateMistakes::isNearlyExchangeable, EXCHANGEABLE),
        mistake(
                "whole-spectrum",
                "Tests every eigenvalue of K, not only those on zero-sum vectors.")
            .holding(a -> dampsAll(a.matrix("K")), STABLE)

            // In doubles, an eigenvalue 1 comes out on either side of 1.
            .possiblyRightOn(
                (a, inDoubles) ->
                    a.matrix("K").rowCount() <= 1
                        || (inDoubles && dampsAll(slightlySmaller(a.matrix("K"))))),
        stableAfter(
            mistake(
                "radius-one-accepted",
                "Accepts a spectral radius of exactly 1; it must be below 1."),
            PredicateMistakes::slightlySmaller),
        stableAfter(
            mistake(
                "equal-row-sums-assumed",
                "Restricts K to zero-sum vectors even when they leave that space."),
            k -> KernelMistakes.rows(k, PredicateMistakes::withSumOne)),
        stableAfter(
            mistake(
                "column-vectors", "Applies K to columns; the definition has the row vector v K."),
            Matrix::transpose),
        mistake(
                "one-step-contraction",
                "Asks that K contracts in one step; the bound has a constant C.")
            .in(
                (right, a) -> contracts(a.matrix("K")) ? right.apply(a) : new Value.Flag<>(false),
                STABLE));
  }

  private static MistakeFamily stableAfter(
      MistakeFamily family, UnaryOperator<Matrix<BigRational>> change) {
    return family.reading(a -> a.with("K", new Value.Table<>(change.apply(a.matrix("K")))), STABLE);
  }

  private static boolean dampsAll(Matrix<BigRational> k) {
    return SchurCohn.test(SchurCohn.characteristicPolynomial(k)).isEmpty();
  }

  private static Matrix<BigRational> slightlySmaller(Matrix<BigRational> k) {
    return KernelMistakes.rows(k, row -> row.scale(EXACT.subtract(ONE, Tolerance.SIZE)));
  }

  /** The restriction never reads the last column, so it takes K to have this one. */
  private static Vector<BigRational> withSumOne(Vector<BigRational> row) {
    Vector<BigRational> rest = row.slice(0, row.size() - 1);
    return rest.concat(EXACT.vector(List.of(EXACT.subtract(ONE, rest.sum()))));
  }

  private static boolean contracts(Matrix<BigRational> k) {
    return k.rows().stream()
        .flatMap(x -> k.rows().stream().map(y -> Distributions.l1Norm(x.minus(y))))
        .allMatch(distance -> EXACT.less(distance, EXACT.of(2)));
  }

  private static boolean isKeptBy(Arguments<BigRational> a, IntBinaryOperator ofArmAndArms) {
    return permuted(a, ofArmAndArms).equals(vector(a));
  }

  private static boolean isNearlyExchangeable(Arguments<BigRational> a) {
    return IntStream.range(1, a.whole("arms"))
        .mapToObj(j -> permuted(a, (arm, n) -> arm == 0 ? j : arm == j ? 0 : arm))
        .flatMap(swapped -> swapped.minus(vector(a)).toList().stream())
        .allMatch(change -> Tolerance.isNear(change, EXACT.zero()));
  }

  private static Vector<BigRational> permuted(
      Arguments<BigRational> a, IntBinaryOperator ofArmAndArms) {
    int arms = a.whole("arms");
    return vector(a)
        .select(
            ArmOrders.ranks(arms, a.whole("states"), arm -> ofArmAndArms.applyAsInt(arm, arms)));
  }

  private static boolean all(Arguments<BigRational> a, Predicate<BigRational> test) {
    return vector(a).toList().stream().allMatch(test);
  }

  private static Vector<BigRational> vector(Arguments<BigRational> a) {
    return a.vector("vector");
  }
}
