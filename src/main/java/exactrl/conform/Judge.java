package exactrl.conform;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.meanfield.MeanField;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/** Decides whether an answer is right, wrong, or within what rounding can do. */
final class Judge {
  static final String STABILITY = "IsStableOnTangent";

  /** The most ways of taking a case's doubtful comparisons that are tried. */
  private static final int MAX_PATHS = 256;

  private Judge() {}

  static Verdict verdict(Question question, Answer answer) {
    if (answer instanceof Answer.Given given) {
      return verdict(question, given.value());
    } else if (answer instanceof Answer.Refused) {
      return Verdict.wrong("the case is well formed, so it has a value");
    } else if (answer instanceof Answer.Broken broken) {
      return new Verdict(Verdict.Kind.UNANSWERED, broken.reason());
    }
    return new Verdict(Verdict.Kind.UNSUPPORTED, "");
  }

  private static Verdict verdict(Question question, Value<BigRational> actual) {
    Request request = question.request();
    Value<BigRational> expected = question.expected();
    if (Values.match(expected, actual, Leaves::areEqual)) {
      return Verdict.PASSED;
    }
    Optional<Verdict> ofAgent = ImedJudge.verdict(question, actual);
    if (ofAgent.isPresent()) {
      return ofAgent.get();
    } else if (!Values.match(expected, actual, Judge::areOfOneKind)) {
      return Verdict.wrong("the value has another shape or type");
    } else if (!request.inDoubles()) {
      return Verdict.wrong(
          Values.match(expected, actual, (a, b) -> Leaves.areClose(a, b, 1e-15))
              ? "the difference is tiny; floating-point code is judged with --field double"
              : "");
    } else if (request.definition().name().equals(STABILITY)
        && isRadiusNearOne(request.arguments().matrix("K"))) {
      return Verdict.fragile("the spectral radius is 1 to within the error bound of an eigenvalue");
    }
    return underRounding(request, actual);
  }

  private static boolean areOfOneKind(Value<BigRational> a, Value<BigRational> b) {
    return a instanceof Value.Flag == b instanceof Value.Flag
        && a instanceof Value.Enclosure == b instanceof Value.Enclosure;
  }

  /** Follows the exact branches, and then the other branches of each comparison in doubt. */
  private static Verdict underRounding(Request request, Value<BigRational> actual) {
    RoundingField exactPath = new RoundingField(List.of());
    List<String> misses = new ArrayList<>();
    if (fits(request.definition().apply(exactPath, request.arguments()), actual, misses)) {
      return Verdict.PASSED;
    }
    Queue<List<Integer>> paths = new ArrayDeque<>(exactPath.detours());
    for (int tried = 0; tried < MAX_PATHS && !paths.isEmpty(); tried++) {
      RoundingField path = new RoundingField(paths.remove());
      try {
        if (fits(request.definition().apply(path, request.arguments()), actual, misses)) {
          return Verdict.fragile(path.firstDetour());
        }
      } catch (ArithmeticException divisionByZero) {
        // Exact arithmetic cannot follow this branch to its end.
      }
      paths.addAll(path.detours());
    }
    return Verdict.wrong(misses.isEmpty() ? "" : misses.get(0));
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
                    + Leaves.rough(error)
                    + ", where rounding explains "
                    + Leaves.rough(tolerance));
          }
          return error <= tolerance;
        });
  }

  /**
   * An eigenvalue routine returns the spectrum of some K + E with ‖E‖ a few roundings of ‖K‖. By
   * Elsner's theorem that moves an eigenvalue by at most (2‖K‖)^(1 − 1/d)·‖E‖^(1/d).
   */
  private static boolean isRadiusNearOne(Matrix<BigRational> k) {
    int d = k.rowCount();
    if (d < 2) {
      return false;
    }
    double norm = k.rows().stream().mapToDouble(row -> Doubles.nearest(row.abs().sum())).sum();
    double shift = 2 * norm * StrictMath.pow(8.0 * d * Rounded.UNIT, 1.0 / d);
    BigRational margin =
        Doubles.exactly(Math.scalb(1.0, Math.min(Math.getExponent(shift) + 1, -1)));
    return isRadiusBelow(k, EXACT.add(EXACT.one(), margin))
        && !isRadiusBelow(k, EXACT.subtract(EXACT.one(), margin));
  }

  private static boolean isRadiusBelow(Matrix<BigRational> k, BigRational radius) {
    List<Vector<BigRational>> rows = k.rows().stream().map(row -> row.dividedBy(radius)).toList();
    return MeanField.isStableOnTangent(EXACT.matrix(rows));
  }
}
