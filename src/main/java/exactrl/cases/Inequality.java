package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.symbolic.Condition;
import exactrl.symbolic.Paths.Branch;
import exactrl.symbolic.Term;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Σ coefficient·x + constant &lt; 0, or ≤ 0 unless it is strict.
 *
 * @param coefficients by the position of each real in its case; none is 0
 */
public record Inequality(
    SortedMap<Integer, BigRational> coefficients, BigRational constant, boolean strict) {
  /** The linear consequences of a branch, which may be none. */
  static Stream<Inequality> of(Branch<Condition> branch, Map<Term, Integer> positions) {
    Term left = branch.question().left();
    Term right = branch.question().right();
    if (branch.question().relation() == Condition.Relation.LESS) {
      return branch.holds()
          ? below(left, right, true, positions)
          : below(right, left, false, positions);
    }
    return branch.holds()
        ? Stream.concat(below(left, right, false, positions), below(right, left, false, positions))
        : Stream.empty();
  }

  /** A maximum is below something if all its terms are. That covers abs(x) &lt; 1 too. */
  private static Stream<Inequality> below(
      Term small, Term large, boolean strict, Map<Term, Integer> positions) {
    Set<Term> ceilings = terms(large, Term.Operation.MIN);
    return terms(small, Term.Operation.MAX).stream()
        .flatMap(
            term -> ceilings.stream().flatMap(ceiling -> linear(term, ceiling, strict, positions)));
  }

  /** The operands of nested uses of one operation. */
  private static Set<Term> terms(Term whole, Term.Operation operation) {
    Set<Term> seen = new LinkedHashSet<>();
    for (Deque<Term> open = new ArrayDeque<>(List.of(whole)); !open.isEmpty(); ) {
      Term term = open.pop();
      if (seen.add(term) && term.operation == operation) {
        open.addAll(term.operands);
      }
    }
    seen.removeIf(term -> term.operation == operation);
    return seen;
  }

  private static Stream<Inequality> linear(
      Term small, Term large, boolean strict, Map<Term, Integer> positions) {
    return small.equals(large)
        ? Stream.empty()
        : linear(Map.of(small, EXACT.one(), large, EXACT.of(-1)), EXACT.zero(), strict, positions);
  }

  /** That a weighted sum of terms, with an offset, is below 0. */
  private static Stream<Inequality> linear(
      Map<Term, BigRational> sum,
      BigRational offset,
      boolean strict,
      Map<Term, Integer> positions) {
    // Terms share their parts, so each is expanded once, after all those that hold it.
    SortedMap<Term, BigRational> weights = new TreeMap<>(Comparator.comparingInt(term -> term.id));
    weights.putAll(sum);
    SortedMap<Integer, BigRational> coefficients = new TreeMap<>();
    Map<Term, BigRational> curved = new HashMap<>();
    BigRational constant = offset;
    while (!weights.isEmpty()) {
      Term term = weights.lastKey();
      BigRational weight = Objects.requireNonNull(weights.remove(term));
      Integer position = positions.get(term);
      if (weight.signum() == 0) {
        continue;
      }
      if (term.constant.isPresent()) {
        constant = EXACT.add(constant, EXACT.multiply(weight, term.constant.get()));
      } else if (position != null) {
        coefficients.put(position, weight);
      } else if (!expand(term, weight, (part, share) -> weights.merge(part, share, EXACT::add))) {
        // An irrational constant counts as the bound that asks less.
        Interval value = term.enclosure();
        if (value.isFinite()) {
          double least = weight.signum() > 0 ? value.lo() : value.hi();
          constant = EXACT.add(constant, EXACT.multiply(weight, Doubles.exactly(least)));
        } else {
          curved.put(term, weight);
        }
      }
    }
    if (curved.isEmpty()) {
      return Stream.of(
          new Inequality(Collections.unmodifiableSortedMap(coefficients), constant, strict));
    } else if (curved.size() > 1 || !coefficients.isEmpty()) {
      return Stream.empty();
    }
    Map.Entry<Term, BigRational> only = curved.entrySet().iterator().next();
    BigRational limit = EXACT.divide(EXACT.negate(constant), only.getValue());
    return inverted(only.getKey(), only.getValue().signum(), Interval.of(limit), positions);
  }

  /**
   * What sign·f(x) ≤ sign·limit says about x. The functions sqrt, exp and ln increase, so it is the
   * same with their inverses applied.
   */
  private static Stream<Inequality> inverted(
      Term function, int sign, Interval limit, Map<Term, Integer> positions) {
    Interval inverse =
        switch (function.operation) {
          case SQRT -> limit.positivePart().times(limit.positivePart());
          case EXP -> limit.ln();
          case LN -> limit.exp();
          default -> Interval.WHOLE;
        };
    if (!inverse.isFinite()) {
      return Stream.empty();
    }
    BigRational offset = Doubles.exactly(sign > 0 ? -inverse.hi() : inverse.lo());
    return linear(Map.of(function.operands.get(0), EXACT.of(sign)), offset, false, positions);
  }

  /** Passes a weight on to the term's operands; false if the term is not linear in them. */
  private static boolean expand(
      Term term, BigRational weight, BiConsumer<Term, BigRational> share) {
    if (term.operands.size() != 2) {
      return false;
    }
    Term a = term.operands.get(0);
    Term b = term.operands.get(1);
    if (term.operation == Term.Operation.ADD || term.operation == Term.Operation.SUBTRACT) {
      share.accept(a, weight);
      share.accept(b, term.operation == Term.Operation.ADD ? weight : EXACT.negate(weight));
    } else if (term.operation == Term.Operation.MULTIPLY && a.constant.isPresent()) {
      share.accept(b, EXACT.multiply(weight, a.constant.get()));
    } else if (term.operation == Term.Operation.MULTIPLY && b.constant.isPresent()) {
      share.accept(a, EXACT.multiply(weight, b.constant.get()));
    } else if (term.operation == Term.Operation.DIVIDE && b.constant.isPresent()) {
      share.accept(a, EXACT.divide(weight, b.constant.get()));
    } else {
      return false;
    }
    return true;
  }

  /** What it leaves of one real's range, when the others lie in theirs. */
  Range narrow(int position, List<Range> ranges) {
    BigRational rest = constant;
    for (Map.Entry<Integer, BigRational> other : coefficients.entrySet()) {
      if (other.getKey() != position) {
        Range range = ranges.get(other.getKey());
        Optional<Range.End> least = other.getValue().signum() > 0 ? range.lower() : range.upper();
        if (least.isEmpty()) {
          return ranges.get(position);
        }
        rest = EXACT.add(rest, EXACT.multiply(other.getValue(), least.get().value()));
      }
    }
    BigRational own = Objects.requireNonNull(coefficients.get(position));
    Optional<Range.End> end =
        Optional.of(new Range.End(EXACT.divide(EXACT.negate(rest), own), strict));
    return ranges
        .get(position)
        .meet(
            own.signum() > 0 ? new Range(Optional.empty(), end) : new Range(end, Optional.empty()));
  }
}
