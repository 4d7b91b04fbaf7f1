package exactrl.bound;

import exactrl.catalog.Definition;
import java.util.List;
import java.util.Optional;

/**
 * The worst absolute error of a definition in doubles, over the inputs of its domain on which it
 * has an exact value. It lies from {@link #lower} to {@code upper}. A vector's error is that of its
 * worst entry, and a result without numbers, such as a predicate's, has the error 0 where doubles
 * agree.
 *
 * @param scope the inputs that this is about, in words
 * @param upper proved, and infinite unless the verdict is {@link Verdict#BOUNDED}
 * @param reason why the verdict is another, or why the bound may be loose
 * @param contributions the largest terms of the bound, where it is highest
 */
public record ErrorBound(
    String name,
    String scope,
    Verdict verdict,
    double upper,
    Optional<ErrorWitness> witness,
    Optional<String> reason,
    List<Contribution> contributions) {

  public enum Verdict {
    /** No input has an error above the upper bound. */
    BOUNDED,
    /** At the witness doubles give no finite value where the reals do, or another decision. */
    UNBOUNDED,
    /** Neither was shown. */
    UNDECIDED,
    /** The definition uses a construct that cannot be bounded. */
    UNSUPPORTED,
    /** One formula of a file is ill-formed or has no input. {@link #of} throws in such a case. */
    INVALID
  }

  /** The most that one rounding, or the jump between two branches, adds to the error. */
  public record Contribution(String source, double amount) {}

  public ErrorBound {
    contributions = List.copyOf(contributions);
  }

  /** Over the whole domain, with real inputs. */
  public static ErrorBound of(Definition definition) {
    return of(BoundProblem.of(definition));
  }

  /**
   * The same every time, unless a deadline of the {@link exactrl.Work} around it cuts it short.
   *
   * @throws exactrl.InvalidInputException if the problem leaves a size open, or has no input
   */
  public static ErrorBound of(BoundProblem problem) {
    return new Bounder(problem).bound(true);
  }

  /** The upper bound alone, which is quicker. The verdict is never {@link Verdict#UNBOUNDED}. */
  public static ErrorBound withoutWitness(BoundProblem problem) {
    return new Bounder(problem).bound(false);
  }

  /** The entry of a formula that was not looked into, as it is unsupported or invalid. */
  public static ErrorBound refused(String name, Verdict verdict, String reason) {
    return new ErrorBound(
        name,
        "",
        verdict,
        Double.POSITIVE_INFINITY,
        Optional.empty(),
        Optional.of(reason),
        List.of());
  }

  /** The exact error at the witness, rounded down; 0 without one. */
  public double lower() {
    return witness.map(ErrorWitness::error).orElse(0.0);
  }
}
