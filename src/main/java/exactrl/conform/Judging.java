package exactrl.conform;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.catalog.Judge;
import exactrl.catalog.Judge.Attempt;
import exactrl.catalog.Judgement;
import exactrl.catalog.Leaves;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.numeral.Numerals;
import exactrl.symbolic.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges an answer: by the definition's own judge if that has a view, or by the general rule. */
final class Judging {
  /** The most ways of taking a case's doubtful comparisons that are tried. */
  private static final int MAX_PATHS = 256;

  private Judging() {}

  static Judgement of(Question question, Response answer) {
    if (answer instanceof Response.Given given) {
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
    if (judgement.kind() != Judgement.Kind.WRONG) {
      return judgement;
    }
    String reason = judgement.reason().isEmpty() ? "" : judgement.reason() + "\n";
    return judge
        .note(attempt)
        .map(note -> new Judgement(judgement.kind(), reason + note, judgement.hint()))
        .orElse(judgement);
  }

  private static Judgement byGeneralRule(Attempt attempt) {
    Value<BigRational> expected = attempt.expected();
    if (!Values.match(expected, attempt.actual(), Judging::areOfOneKind)) {
      return Judgement.wrong("the value has another shape or type");
    } else if (attempt.inDoubles()) {
      return underRounding(attempt);
    }
    return Values.match(expected, attempt.actual(), (a, b) -> Leaves.areClose(a, b, 1e-15))
        ? new Judgement(
            Judgement.Kind.WRONG, "the difference is tiny", Optional.of(Hint.JUDGE_IN_DOUBLES))
        : Judgement.wrong("");
  }

  private static boolean areOfOneKind(Value<BigRational> a, Value<BigRational> b) {
    return a instanceof Value.Flag == b instanceof Value.Flag
        && a instanceof Value.Enclosure == b instanceof Value.Enclosure;
  }

  /** Follows the exact branches, and then the other branches of each comparison in doubt. */
  private static Judgement underRounding(Attempt attempt) {
    Value<BigRational> actual = attempt.actual();
    Paths<Integer> paths = Paths.breadthFirst();
    List<String> misses = new ArrayList<>();
    if (fits(
        attempt.definition().apply(new RoundingField(paths), attempt.arguments()),
        actual,
        misses)) {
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
      } catch (ArithmeticException divisionByZero) {
        // Exact arithmetic cannot follow this branch to its end.
      }
    }
    return Judgement.wrong(misses.isEmpty() ? "" : misses.get(0));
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
