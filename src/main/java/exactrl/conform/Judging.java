package exactrl.conform;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Exactly;
import exactrl.catalog.Judge;
import exactrl.catalog.Judge.Attempt;
import exactrl.catalog.Judgement;
import exactrl.catalog.Leaves;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Logarithms;
import exactrl.field.Rationals;
import exactrl.field.UndecidedException;
import exactrl.numeral.Numerals;
import exactrl.symbolic.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges an answer: by the definition's own judge if that has a view, or by the general rule. */
final class Judging {
  /** The most ways of taking a case's doubtful comparisons that are tried. */
  private static final int MAX_PATHS = 256;

  private static final BigRational LAST_DIGIT = Rationals.parse("1e-20");
  private static final BigRational WIDEST = Rationals.parse("1e-9");

  /** Where overflow or underflow leaves no error bound, an answer this near is right. */
  private static final double NEAR = 1e-9;

  private Judging() {}

  static Judgement of(Question question, Response answer) {
    Optional<String> undecided = Exactly.whyUndecided(question.expected());
    if (undecided.isPresent()
        && (answer instanceof Response.Given || answer instanceof Response.Refused)) {
      return Judgement.undecided("the exact value is " + undecided.get());
    } else if (answer instanceof Response.Given given) {
      return of(question.request(), question.expected(), given.value());
    } else if (answer instanceof Response.Refused) {
      return Judgement.wrong("the case is well formed, so it has a value");
    } else if (answer instanceof Response.Broken broken) {
      return new Judgement(Judgement.Kind.UNANSWERED, broken.reason());
    }
    return new Judgement(Judgement.Kind.UNSUPPORTED, "");
  }

  private static Judgement of(
      Request request, Value<BigRational> expected, Value<BigRational> actual) {
    if (Values.match(expected, actual, Leaves::areEqual)) {
      return Judgement.PASSED;
    }
    Judge judge = request.definition().judge();
    Attempt attempt =
        new Attempt(
            request.definition(), request.arguments(), request.inDoubles(), expected, actual);
    Judgement judgement = judge.judge(attempt).orElseGet(() -> byGeneralRule(attempt));
    if (judgement.kind() == Judgement.Kind.UNDECIDED && isWhatDoublesGive(attempt)) {
      return Judgement.fragile("the definition's own formula gives this in doubles");
    } else if (judgement.kind() != Judgement.Kind.WRONG) {
      return judgement;
    }
    String reason = judgement.reason().isEmpty() ? "" : judgement.reason() + "\n";
    return judge
        .note(attempt)
        .map(note -> new Judgement(judgement.kind(), reason + note, judgement.hint()))
        .orElse(judgement);
  }

  /** Shows that rounding explains an answer, where no error bound can. */
  private static boolean isWhatDoublesGive(Attempt attempt) {
    try {
      return attempt.inDoubles()
          && Values.match(
              attempt.definition().apply(Arguments.in(DOUBLE, attempt.arguments())),
              attempt.actual(),
              (own, given) ->
                  own instanceof Value.Scalar<Double> scalar
                      ? isNear(scalar.number() - Leaves.approximately(given), scalar.number())
                      : Values.content(own).equals(Values.content(given)));
    } catch (InvalidInputException | ArithmeticException noValue) {
      return false;
    }
  }

  private static boolean isNear(double difference, double size) {
    return Double.isFinite(difference)
        && Math.abs(difference) <= NEAR * Math.abs(size) + Double.MIN_NORMAL;
  }

  private static Judgement byGeneralRule(Attempt attempt) {
    if (!Values.match(attempt.expected(), attempt.actual(), Judging::areOfOneKind)) {
      return Judgement.wrong("the value has another shape or type");
    }
    try {
      return attempt.inDoubles() ? underRounding(attempt) : exactly(attempt);
    } catch (UndecidedException | Logarithms.UnavailableException e) {
      return Judgement.undecided("its rounding error cannot be bounded: " + e.getMessage());
    }
  }

  private static boolean areOfOneKind(Value<BigRational> a, Value<BigRational> b) {
    return a instanceof Value.Flag == b instanceof Value.Flag;
  }

  /** Digits are enough for an irrational value, and for one that sqrt, exp or ln had a part in. */
  private static Judgement exactly(Attempt attempt) {
    Value<BigRational> expected = attempt.expected();
    Value<BigRational> actual = attempt.actual();
    if (Values.match(expected, actual, Judging::agreeToTheDigits) && mayBeIrrational(attempt)) {
      return Judgement.PASSED;
    } else if (Values.agree(expected, actual) && mayBeIrrational(attempt)) {
      return Judgement.undecided("its bounds hold the value, but are more than 1e-9 apart");
    }
    return Leaves.exactly(expected, actual);
  }

  private static boolean mayBeIrrational(Attempt attempt) {
    if (Values.hasEnclosure(attempt.expected())) {
      return true;
    }
    RoundingField field = new RoundingField(Paths.breadthFirst());
    try {
      attempt.definition().apply(field, attempt.arguments());
    } catch (Logarithms.UnavailableException e) {
      // It computes an IMED index, and has a judge of its own for that.
    }
    return field.usedFunctions();
  }

  /** A number within 1e-20, or bounds that hold the value within 1e-9; relative, above 1. */
  private static boolean agreeToTheDigits(Value<BigRational> expected, Value<BigRational> actual) {
    if (expected instanceof Value.Whole
        || Values.bounds(expected).isEmpty()
        || Values.bounds(actual).isEmpty()) {
      return Leaves.areEqual(expected, actual);
    }
    Value.Enclosure<BigRational> truth = Values.bounds(expected).orElseThrow();
    Value.Enclosure<BigRational> given = Values.bounds(actual).orElseThrow();
    BigRational scale = EXACT.max(EXACT.one(), truth.lo().abs());
    BigRational gap =
        EXACT.max(EXACT.subtract(given.lo(), truth.hi()), EXACT.subtract(truth.lo(), given.hi()));
    BigRational width = EXACT.subtract(given.hi(), given.lo());
    return width.signum() == 0
        ? EXACT.lessOrEqual(gap, EXACT.multiply(scale, LAST_DIGIT))
        : width.signum() > 0
            && gap.signum() <= 0
            && EXACT.lessOrEqual(width, EXACT.multiply(scale, WIDEST));
  }

  /** Follows the exact branches, and then the other branches of each comparison in doubt. */
  private static Judgement underRounding(Attempt attempt) {
    Value<BigRational> actual = attempt.actual();
    Paths<Integer> paths = Paths.breadthFirst();
    List<String> misses = new ArrayList<>();
    RoundingField field = new RoundingField(paths);
    Value<Rounded> bound = attempt.definition().apply(field, attempt.arguments());
    if (fits(bound, actual, misses)) {
      if (!Values.match(bound, actual, Judging::isBoundedOrNear)) {
        return Judgement.undecided("the definition's formula has no error bound in doubles here");
      }
      return Leaves.withinBound(attempt.arguments(), attempt.expected(), actual);
    }
    for (int tried = 0; paths.advance(); tried++) {
      if (tried == MAX_PATHS) {
        return Judgement.undecided(
            "none of the first " + MAX_PATHS + " ways to take the comparisons in doubt gives it");
      }
      RoundingField path = new RoundingField(paths);
      try {
        if (fits(attempt.definition().apply(path, attempt.arguments()), actual, misses)) {
          return Judgement.fragile(path.firstDetour());
        }
      } catch (ArithmeticException | UndecidedException e) {
        // Exact arithmetic cannot follow this branch to its end.
      }
    }
    return Judgement.wrong(misses.isEmpty() ? "" : misses.get(0));
  }

  private static boolean isBoundedOrNear(Value<Rounded> bound, Value<BigRational> actual) {
    double given = Leaves.approximately(actual);
    return !(bound instanceof Value.Scalar<Rounded> scalar)
        || Double.isFinite(scalar.number().errorBound())
        || isNear(scalar.number().distanceTo(given), given);
  }

  private static boolean fits(
      Value<Rounded> bound, Value<BigRational> actual, List<String> misses) {
    return Values.match(
        bound,
        actual,
        (expected, given) -> {
          if (!(expected instanceof Value.Scalar<Rounded> scalar)) {
            return expected instanceof Value.Whole<Rounded> whole
                ? Leaves.areEqual(new Value.Whole<>(whole.number()), given)
                : Values.content(expected).equals(Values.content(given));
          }
          if (given instanceof Value.Enclosure) {
            return false;
          }
          double error = scalar.number().distanceTo(Leaves.approximately(given));
          double tolerance = scalar.number().errorBound();
          if (error > tolerance) {
            misses.add(
                "off by "
                    + Numerals.rough(error)
                    + ", where rounding explains "
                    + Numerals.rough(tolerance));
          }
          return error <= tolerance;
        });
  }
}
