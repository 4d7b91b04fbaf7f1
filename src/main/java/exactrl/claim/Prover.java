package exactrl.claim;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.OutOfTimeException;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.Evaluator;
import exactrl.claim.language.Evaluator.Truth;
import exactrl.claim.solver.Effort;
import exactrl.claim.solver.Feasibility;
import exactrl.claim.solver.Solvers;
import exactrl.field.Field;
import exactrl.symbolic.BeyondReach;
import exactrl.symbolic.Condition;
import exactrl.symbolic.FunctionTerms;
import exactrl.symbolic.Paths;
import exactrl.symbolic.SymbolicField;
import exactrl.symbolic.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Settles a claim at one size, for all reals. It runs the claim on unknowns, for every form of the
 * variables and down every path. The size is proved if the solver shows that no reals follow any
 * path on which the conclusion fails or a definition throws.
 */
final class Prover {
  /** Combinations of the finite values at one size. */
  private static final int MAX_FORMS = 5_000;

  /** Paths at one size. */
  static final int MAX_PATHS = 100_000;

  static final String UNDEFINED = "it has no value in some cases";

  /**
   * What was found at one size.
   *
   * @param gap why this is no proof; empty if it is one, or if there is a witness
   * @param satisfiable whether some reals satisfy the hypotheses; empty if that is not known
   * @param irrational a counterexample that only the solver vouches for, as bounds on its numbers
   */
  record Proof(
      long paths,
      Optional<String> gap,
      boolean cutShort,
      Optional<Boolean> satisfiable,
      Optional<Case> witness,
      Optional<Case> irrational,
      Optional<Case> undefined) {
    static Proof notTried(Optional<String> why, Optional<Case> witness) {
      return new Proof(
          0, why, false, Optional.empty(), witness, Optional.empty(), Optional.empty());
    }
  }

  private final Subject subject;
  private final Deadline deadline;
  private int pathCount;
  private Optional<String> gap = Optional.empty();
  private Optional<Boolean> satisfiable;
  private Optional<Case> witness = Optional.empty();
  private Optional<Case> irrational = Optional.empty();
  private Optional<Case> undefined = Optional.empty();
  private boolean cutShort;

  private Prover(Subject subject, Deadline deadline, boolean knownSatisfiable) {
    this.subject = subject;
    this.deadline = deadline;
    this.satisfiable = Optional.of(knownSatisfiable);
  }

  /**
   * @param persistent whether to try again, thoroughly, if the quick way is too hard for Z3
   */
  static Proof prove(
      Subject subject,
      int size,
      boolean knownSatisfiable,
      int steps,
      boolean persistent,
      Deadline deadline) {
    Prover quick = new Prover(subject, deadline, knownSatisfiable);
    Proof proof = quick.run(size, new Effort(steps, deadline, false));
    return persistent && proof.gap().equals(Optional.of(BeyondReach.OUT_OF_STEPS))
        ? new Prover(subject, deadline, knownSatisfiable)
            .run(size, new Effort(steps, deadline, true))
        : proof;
  }

  private Proof run(int size, Effort effort) {
    try {
      List<Shape> shapes = subject.shapes(size);
      BeyondReach.past(
          shapes.stream().mapToDouble(this::forms).sum(),
          MAX_FORMS,
          "combinations of states, counts and histories");
      if (!shapes.isEmpty()) {
        try (Solvers solvers = Solvers.open(effort)) {
          explore(shapes, solvers, effort.thorough());
        }
      }
    } catch (BeyondReach e) {
      leaveOpen(String.valueOf(e.getMessage()));
      cutShort = e.isCutShort();
    } catch (Paths.NotRepeatable e) {
      leaveOpen(String.valueOf(e.getMessage()));
    }
    return new Proof(pathCount, gap, cutShort, satisfiable, witness, irrational, undefined);
  }

  private double forms(Shape shape) {
    return subject.ranges(shape).stream()
        .mapToDouble(VariableRange::forms)
        .reduce(1, (a, b) -> a * b);
  }

  private void explore(List<Shape> shapes, Solvers solvers, boolean splitsExtrema) {
    Paths<Condition> paths = Paths.depthFirst(solvers::isPossible);
    SymbolicField field = new SymbolicField(paths, splitsExtrema);
    Evaluator<Term> evaluator = subject.typed().in(field);
    for (Shape shape : shapes) {
      List<VariableRange> ranges = subject.ranges(shape);
      Odometer odometer = new Odometer(ranges.stream().mapToInt(d -> (int) d.forms()).toArray());
      int[] forms = new int[ranges.size()];
      while (witness.isEmpty() && odometer.next(forms)) {
        Template template = new Template(shape, ranges, forms);
        List<Term> unknowns = new ArrayList<>();
        List<Value<Term>> values =
            template.fill(
                field,
                () -> {
                  unknowns.add(field.unknown(unknowns.size()));
                  return unknowns.get(unknowns.size() - 1);
                });
        do {
          BeyondReach.past(++pathCount, MAX_PATHS, "paths");
          if (deadline.hasPassed()) {
            throw BeyondReach.cutShort(Deadline.REASON);
          }
          follow(
              () -> evaluator.evaluate(shape, values),
              () -> solvers.solve(paths.taken(), field, unknowns),
              () -> FunctionTerms.of(paths.taken()).transcendental().isEmpty(),
              template);
        } while (witness.isEmpty() && paths.advance());
      }
    }
  }

  /**
   * @param isExact whether the solver knows all about the path, so that its models follow it
   */
  private void follow(
      Supplier<Truth> evaluation,
      Supplier<Feasibility> solver,
      BooleanSupplier isExact,
      Template template) {
    Truth truth;
    try {
      truth = evaluation.get();
    } catch (BeyondReach | Paths.NotRepeatable | OutOfTimeException e) {
      throw e;
    } catch (RuntimeException e) {
      if (isSpurious(solver.get(), isExact, template, false)) {
        throw new BeyondReach("a definition cannot be run on unknowns: " + e.getMessage());
      }
      return;
    }
    if (truth == Truth.FAILS && isSpurious(solver.get(), isExact, template, true)) {
      throw new BeyondReach("a definition gives one value on unknowns and another on numbers");
    }
    if (truth == Truth.HOLDS && !satisfiable.orElse(false)) {
      Feasibility answer = solver.get();
      if (!(answer instanceof Feasibility.Impossible)) {
        boolean shown =
            answer instanceof Feasibility.Model model
                && (isExact.getAsBoolean() || holdsFor(template.with(model.lower())));
        satisfiable = shown ? Optional.of(true) : Optional.empty();
      }
    }
  }

  /**
   * Records what follows a path that a true claim cannot take. Returns whether the solver's
   * rational numbers turn out not to take that path.
   *
   * @param fails whether the conclusion fails on the path; otherwise a definition throws
   */
  private boolean isSpurious(
      Feasibility answer, BooleanSupplier isExact, Template template, boolean fails) {
    if (answer instanceof Feasibility.Unknown) {
      throw new BeyondReach(BeyondReach.OUT_OF_STEPS);
    }
    if (answer instanceof Feasibility.Model model) {
      Case found = template.with(model.lower());
      if (subject.isRefutedBy(found)) {
        witness = Optional.of(found);
      } else if (!isExact.getAsBoolean() && subject.refusal(found).isEmpty()) {
        throw new BeyondReach(
            "Z3 knows only some facts about exp and ln, and they do not prove it");
      } else if (fails
          && isExact.getAsBoolean()
          && (!model.isRational() || subject.isUndecided(found))) {
        irrational = irrational.or(() -> Optional.of(found.upTo(template.with(model.upper()))));
        leaveOpen("Z3 found an irrational counterexample");
      } else if (subject.refusal(found).isPresent()) {
        undefined = undefined.or(() -> Optional.of(found));
        leaveOpen(UNDEFINED);
      } else if (model.isRational() && !subject.isUndecided(found)) {
        return true;
      } else {
        undefined = undefined.or(() -> Optional.of(found.upTo(template.with(model.upper()))));
        leaveOpen(UNDEFINED);
      }
    }
    return false;
  }

  private boolean holdsFor(Case given) {
    return Subject.attempt(() -> subject.truth(given)).equals(Optional.of(Truth.HOLDS));
  }

  private void leaveOpen(String reason) {
    gap = gap.or(() -> Optional.of(reason));
  }

  /** One form for each variable. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Template(Shape shape, List<VariableRange> ranges, int[] forms) {
    Case with(List<BigRational> reals) {
      return new Case(shape, fill(EXACT, reals.iterator()::next));
    }

    <T> List<Value<T>> fill(Field<T> field, Supplier<T> reals) {
      return IntStream.range(0, forms.length)
          .mapToObj(i -> ranges.get(i).value(forms[i], field, reals))
          .toList();
    }
  }
}
