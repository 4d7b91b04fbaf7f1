package exactrl.claim.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Leads a computation down each of its paths in turn, depth first, by running it again. A branch is
 * left out only if the solver shows that the linear conditions on the way contradict each other.
 */
public final class Paths implements AutoCloseable {
  /** Comparisons on one path. */
  public static final int MAX_BRANCHES = 400;

  private record Branch(Literal taken, boolean otherIsOpen) {}

  private final Solvers solver;
  private final boolean splitsExtrema;
  private final List<Branch> trail = new ArrayList<>();
  private final Map<Literal, Boolean> decided = new HashMap<>();
  private final Map<List<Literal>, Boolean> consistent = new HashMap<>();
  private int position;

  private Paths(Solvers solver, boolean splitsExtrema) {
    this.solver = solver;
    this.splitsExtrema = splitsExtrema;
  }

  /**
   * Starts Z3.
   *
   * @throws BeyondReach if there is none for this machine
   */
  public static Paths open(Effort effort) {
    try {
      return new Paths(new Solvers(effort), effort.thorough());
    } catch (LinkageError e) {
      throw BeyondReach.cutShort(
          "Z3 did not load; proofs need tools.aqua:z3-turnkey, on a platform that it supports");
    }
  }

  /** Whether some values of the unknowns follow the path just run, and which. */
  public Feasibility solve(SymbolicField field, List<Term> unknowns) {
    List<Literal> path = new ArrayList<>(trail.stream().map(Branch::taken).toList());
    Feasibility answer = solver.solve(path, unknowns);
    // An irrational value is often the solver's whim: fix the unknowns at rationals, one by one.
    for (int i = 0;
        i < unknowns.size() && answer instanceof Feasibility.Model model && !model.isRational();
        i++) {
      Term value = field.of(model.shortNear(i));
      path.add(new Literal(Literal.Relation.EQUAL, unknowns.get(i), value, true));
      Feasibility fixed = solver.solve(path, unknowns);
      if (fixed instanceof Feasibility.Model) {
        answer = fixed;
      } else {
        path.remove(path.size() - 1);
      }
    }
    return answer;
  }

  /**
   * Prepares the next path. After the last it returns false, and is ready for a new computation.
   */
  public boolean advance() {
    requireSameCourse(position == trail.size());
    position = 0;
    decided.clear();
    while (!trail.isEmpty()) {
      Branch last = trail.remove(trail.size() - 1);
      if (last.otherIsOpen()) {
        trail.add(new Branch(last.taken().negated(), false));
        return true;
      }
    }
    return false;
  }

  boolean splitsExtrema() {
    return splitsExtrema;
  }

  boolean decide(Literal question) {
    Boolean known = decided.get(question);
    if (known != null) {
      return known;
    }
    if (position == trail.size()) {
      BeyondReach.past(position + 1, MAX_BRANCHES, "comparisons on one path");
      trail.add(
          isPossible(question)
              ? new Branch(question, isPossible(question.negated()))
              : new Branch(question.negated(), false));
    }
    Literal taken = trail.get(position++).taken();
    requireSameCourse(taken.equals(question) || taken.equals(question.negated()));
    decided.put(question, taken.holds());
    return taken.holds();
  }

  private boolean isPossible(Literal literal) {
    if (!literal.linear()) {
      return true;
    }
    List<Literal> conditions = new ArrayList<>();
    trail.stream().map(Branch::taken).filter(Literal::linear).forEach(conditions::add);
    conditions.add(literal);
    return consistent.computeIfAbsent(conditions, solver::isConsistent);
  }

  private static void requireSameCourse(boolean same) {
    if (!same) {
      throw new BeyondReach("a definition took another course on the same arguments");
    }
  }

  @Override
  public void close() {
    solver.close();
  }
}
