package exactrl.testkit;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.OptionalLibrary;
import exactrl.bound.BoundProblem;
import exactrl.bound.ErrorBound;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Distributions;
import exactrl.numeral.Numerals;
import exactrl.report.audit.BoundReport;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hamcrest.Description;
import org.hamcrest.Matcher;
import org.hamcrest.TypeSafeDiagnosingMatcher;

/** Hamcrest matchers that compare by value, and say by how much and where a value misses. */
public final class ExactMatchers {
  static {
    OptionalLibrary.HAMCREST.require("org.hamcrest.Matcher");
  }

  private ExactMatchers() {}

  /** The same number, in lowest terms or not; {@code BigRational.equals} tells 2/4 from 1/2. */
  public static Matcher<BigRational> exactly(BigRational expected) {
    return Explaining.of(
        BigRational.class,
        "exactly " + whole(expected),
        actual -> miss(actual, expected).map("was "::concat));
  }

  /** The number written as {@link Rationals#parse} reads it, such as "0.1" or "2/7". */
  public static Matcher<BigRational> exactly(String expected) {
    return exactly(Rationals.parse(expected));
  }

  /** A vector of the same size with the same entries. */
  public static Matcher<Vector<BigRational>> exactly(Vector<BigRational> expected) {
    return Explaining.of(
        Vector.class,
        "exactly " + Text.of(expected),
        actual ->
            actual.size() != expected.size()
                ? Optional.of("had the size " + actual.size() + ", not " + expected.size())
                : IntStream.range(0, actual.size())
                    .boxed()
                    .flatMap(
                        i ->
                            miss(actual.get(i), expected.get(i))
                                .map(("entry " + i + " was ")::concat)
                                .stream())
                    .findFirst());
  }

  /**
   * A double x with |x − exact| ≤ ulps · ulp(the double nearest to exact). Half an ULP admits only
   * a nearest double.
   */
  public static Matcher<Double> withinUlps(double ulps, BigRational exact) {
    double nearest = Doubles.nearest(exact);
    if (!(ulps >= 0) || Double.isInfinite(ulps) || Double.isInfinite(nearest)) {
      throw new IllegalArgumentException(
          "needs a finite ulps >= 0, and a value within the doubles' range");
    }
    BigRational ulp = Doubles.exactly(Math.ulp(nearest));
    return Explaining.of(
        Double.class,
        "within "
            + Numerals.rough(ulps)
            + " ULPs of "
            + Text.of(Rationals.reduce(exact))
            + " (nearest double "
            + Numerals.shortest(nearest)
            + ")",
        actual -> {
          if (!Double.isFinite(actual)) {
            return Optional.of("was " + Numerals.shortest(actual));
          }
          BigRational off = EXACT.divide(EXACT.subtract(Doubles.exactly(actual), exact), ulp);
          return EXACT.lessOrEqual(off.abs(), Doubles.exactly(ulps))
              ? Optional.empty()
              : Optional.of(
                  "was "
                      + Numerals.shortest(actual)
                      + ", which is "
                      + Numerals.rough(Doubles.nearest(off.abs()))
                      + " ULPs "
                      + direction(off));
        });
  }

  /** No entry is negative, and they sum to exactly 1. */
  public static Matcher<Vector<BigRational>> isDistribution() {
    return Explaining.of(
        Vector.class,
        "a distribution",
        actual ->
            Distributions.whyNotDist(actual)
                .flatMap(
                    defect ->
                        defect instanceof Distributions.NegativeEntry<BigRational> negative
                            ? Optional.of(
                                "entry " + negative.index() + " was " + whole(negative.value()))
                            : miss(actual.sum(), EXACT.one()).map("the sum was "::concat))
                .map(why -> why + ", in " + Text.of(actual)));
  }

  /**
   * A problem whose error in doubles is proved to be at most this, on its whole domain. With 0, a
   * predicate on which doubles always agree. A mismatch shows the bound and the witness.
   */
  public static Matcher<BoundProblem> hasErrorAtMost(double limit) {
    Optional<BigRational> most = Optional.of(Doubles.exactly(limit));
    return Explaining.of(
        BoundProblem.class,
        "an error proved to be at most " + Numerals.shortest(limit),
        problem ->
            ErrorBound.withoutWitness(problem).upper() <= limit
                ? Optional.empty()
                : Optional.of(new BoundReport(List.of(ErrorBound.of(problem)), most).text()));
  }

  private static Optional<String> miss(BigRational actual, BigRational expected) {
    BigRational off = Rationals.reduce(EXACT.subtract(actual, expected));
    return off.signum() == 0
        ? Optional.empty()
        : Optional.of(whole(actual) + ", which is " + Text.of(off.abs()) + " " + direction(off));
  }

  private static String direction(BigRational off) {
    return off.signum() > 0 ? "too large" : "too small";
  }

  private static String whole(BigRational number) {
    return Rationals.format(Rationals.reduce(number));
  }

  private static final class Explaining<T> extends TypeSafeDiagnosingMatcher<T> {
    private final String expectation;
    private final Function<T, Optional<String>> whyNot;

    /** Made here so that the outer class loads without Hamcrest, and can say that it is missing. */
    static <T> Matcher<T> of(
        Class<?> type, String expectation, Function<T, Optional<String>> whyNot) {
      return new Explaining<>(type, expectation, whyNot);
    }

    private Explaining(Class<?> type, String expectation, Function<T, Optional<String>> whyNot) {
      super(type);
      this.expectation = expectation;
      this.whyNot = whyNot;
    }

    @Override
    protected boolean matchesSafely(T actual, Description mismatch) {
      Optional<String> why = whyNot.apply(actual);
      why.ifPresent(mismatch::appendText);
      return why.isEmpty();
    }

    @Override
    public void describeTo(Description description) {
      description.appendText(expectation);
    }
  }
}
