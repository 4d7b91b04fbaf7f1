package exactrl.bound;

import exactrl.Deadline;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.OutOfTimeException;
import exactrl.bound.ErrorBound.Contribution;
import exactrl.bound.ErrorBound.Verdict;
import exactrl.cases.Inputs;
import exactrl.catalog.Domain;
import exactrl.catalog.Parameter;
import exactrl.symbolic.BeyondReach;
import exactrl.tape.Space;
import exactrl.tape.TapeNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Settles one {@link BoundProblem}. The proof and the search for a witness take turns, so that both
 * have a figure whenever the time runs out.
 */
final class Bounder {
  /** Steps of tapes on boxes: a few seconds. */
  private static final long BUDGET = 30_000_000;

  private static final int CLIMB_STEPS = 30_000;
  private static final int CONTRIBUTIONS = 5;

  private final BoundProblem problem;
  private final Ranging ranging;
  private final String name;
  private String scope = "";
  private List<Space> spaces = List.of();
  private Optional<WitnessSearch> witnesses = Optional.empty();
  private List<SearchBox> peaks = List.of();
  private double upper = Double.POSITIVE_INFINITY;
  private Optional<String> reason = Optional.empty();
  private List<Contribution> contributions = List.of();

  Bounder(BoundProblem problem) {
    this.problem = problem;
    this.ranging = new Ranging(problem);
    this.name = problem.definition().name();
  }

  ErrorBound bound(boolean withWitness) {
    try {
      OptionalInt states = ranging.states();
      scope = scope(states);
      spaces = ranging.spaces(states.orElse(0));
      if (withWitness && !spaces.isEmpty()) {
        witnesses = Optional.of(new WitnessSearch(ranging.definition, spaces, CLIMB_STEPS));
      }
      witnesses.ifPresent(WitnessSearch::glance);
      if (mayBeBounded()) {
        prove();
      }
      witnesses.ifPresent(search -> search.finish(peaks, upper, problem.effort()));
    } catch (UnsupportedOperationException e) {
      return ErrorBound.refused(
          name,
          Verdict.UNSUPPORTED,
          "it uses the logarithms of Field.logarithms(), or another operation that is not recorded");
    } catch (OutOfTimeException e) {
      reason = reason.or(() -> Optional.of(Deadline.REASON));
    }
    return result(
        witnesses
            .flatMap(WitnessSearch::best)
            .map(found -> found.withArguments(ranging.complete(found.arguments()))));
  }

  private boolean mayBeBounded() {
    return witnesses.filter(WitnessSearch::showsNoBoundExists).isEmpty();
  }

  private void prove() {
    List<Goal> goals = new ArrayList<>();
    try {
      spaces.forEach(space -> goals.addAll(Goal.of(ranging.definition, space)));
    } catch (BeyondReach | LimitExceededException e) {
      reason = Optional.of(String.valueOf(e.getMessage()));
      return;
    }
    BoxSearch search = new BoxSearch(goals);
    Optional<String> overflow = overflowingInput();
    // Where an input may be infinite there is no bound, and the boxes only guide the witness.
    long budget = BUDGET * problem.effort() / (overflow.isPresent() ? 100 : 1);
    search.run(budget, () -> pause(search));
    SearchBox highest =
        search
            .highest()
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        "", name + " has a value on no input of its domain (" + scope + ")"));
    peaks = search.peaks();
    reason = overflow.or(() -> shortfall(highest, search.hasConverged()));
    if (overflow.isEmpty() && Double.isFinite(highest.bound)) {
      upper = highest.bound;
      contributions = contributions(highest);
    }
  }

  /** Gives the witness a turn, and says whether the proof should go on. */
  private boolean pause(BoxSearch proof) {
    double bound = proof.highest().orElseThrow().bound;
    witnesses.ifPresent(search -> search.climbOnce(proof.peaks(), bound));
    return mayBeBounded();
  }

  private ErrorBound result(Optional<ErrorWitness> witness) {
    double lower = witness.map(ErrorWitness::error).orElse(0.0);
    if (lower > upper) {
      throw new IllegalStateException(
          "the bound " + upper + " on " + name + " is below the error at " + witness);
    } else if (Double.isInfinite(lower)) {
      String what =
          witness.orElseThrow().sameDecisions() ? "give no finite value" : "take another decision";
      return new ErrorBound(
          name,
          scope,
          Verdict.UNBOUNDED,
          upper,
          witness,
          Optional.of("at the witness doubles " + what),
          List.of());
    }
    Verdict verdict = Double.isFinite(upper) ? Verdict.BOUNDED : Verdict.UNDECIDED;
    return new ErrorBound(name, scope, verdict, upper, witness, reason, contributions);
  }

  /** The boxes hold finite doubles only. */
  private Optional<String> overflowingInput() {
    return spaces.stream()
        .flatMap(space -> space.overflowing().stream().map(space.names()::get))
        .findFirst()
        .map(
            input ->
                "the range of "
                    + input
                    + " passes the largest double, so it may round to infinity");
  }

  private static Optional<String> shortfall(SearchBox highest, boolean converged) {
    if (Double.isFinite(highest.bound)) {
      return converged
          ? Optional.empty()
          : Optional.of("the search stopped early, and more effort may lower the bound");
    }
    return Optional.of(
        (highest.goal.isDisagreement()
                ? "another decision in doubles"
                : "an overflow, a pole or NaN in doubles")
            + " was not ruled out, and no input was found to have one");
  }

  private static List<Contribution> contributions(SearchBox box) {
    List<Contribution> all = new ArrayList<>();
    double bound = box.goal.error.on(box.sides, box.cuts);
    if (bound > 0 && Double.isFinite(bound)) {
      box.goal
          .error
          .terms()
          .forEach((node, amount) -> all.add(new Contribution(source(node), amount)));
      all.add(new Contribution("the jump where a comparison flips", box.goal.error.largestJump()));
    }
    return all.stream()
        .filter(each -> each.amount() > 0)
        .map(each -> new Contribution(each.source(), Math.min(each.amount(), box.bound)))
        .sorted(Comparator.comparingDouble(each -> -each.amount()))
        .limit(CONTRIBUTIONS)
        .toList();
  }

  private static String source(TapeNode node) {
    return (node.isConstant() ? "the constant " : node.operation.isLeaf() ? "the input " : "")
        + node;
  }

  private String scope(OptionalInt states) {
    List<String> names = ranging.definition.parameters().stream().map(Parameter::name).toList();
    List<String> required =
        ranging.definition.domain().requirements().stream().map(Domain.Requirement::text).toList();
    if (names.isEmpty()) {
      return "one input";
    }
    return (problem.inputs() == Inputs.REAL ? "all real " : "all double ")
        + String.join(", ", names)
        + (states.isPresent() ? " with states = " + states.getAsInt() : "")
        + (required.isEmpty() ? "" : " where " + String.join(", ", required));
  }
}
