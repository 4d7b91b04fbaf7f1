package exactrl.symbolic;

import exactrl.symbolic.Paths.Branch;
import exactrl.symbolic.Term.Operation;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The roots, exponentials and logarithms that the conditions of a path speak of. */
public record FunctionTerms(List<Term> roots, List<Term> transcendental) {
  public static FunctionTerms of(List<Branch<Condition>> path) {
    Set<Term> found = new HashSet<>();
    Deque<Term> pending = new ArrayDeque<>();
    path.forEach(
        branch -> pending.addAll(List.of(branch.question().left(), branch.question().right())));
    while (!pending.isEmpty()) {
      Term next = pending.pop();
      if (next.hasFunctions && found.add(next)) {
        pending.addAll(next.operands);
      }
    }
    List<Term> functions =
        found.stream()
            .filter(term -> term.operands.size() == 1)
            .sorted(Comparator.comparingInt(term -> term.id))
            .toList();
    return new FunctionTerms(
        functions.stream().filter(term -> term.operation == Operation.SQRT).toList(),
        functions.stream().filter(term -> term.operation != Operation.SQRT).toList());
  }
}
