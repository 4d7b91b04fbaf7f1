package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.symbolic.BeyondReach;
import exactrl.symbolic.Condition;
import exactrl.symbolic.Paths;
import exactrl.symbolic.SymbolicField;
import exactrl.symbolic.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What some requirements say about the reals of a case, as far as that is linear. The sizes, states
 * and counts are fixed. Every case that meets the requirements lies in the region; where they are
 * not linear, others do too.
 *
 * <p>Each requirement is run on unknowns, and every path on which it holds gives a polyhedron. So
 * nothing depends on how it is written, or on the names of the functions that it calls.
 */
public final class LinearRegion {
  /** Past this many paths, a requirement is taken to say nothing. */
  private static final int MAX_PATHS = 2_000;

  /** Each pass carries a bound through one more inequality. */
  private static final int PASSES = 3;

  private final int reals;

  /** For each requirement, its polyhedra. A case must lie in one of each list. */
  private final List<List<Set<Inequality>>> requirements;

  private final Optional<List<Range>> box;

  private LinearRegion(int reals, List<List<Set<Inequality>>> requirements) {
    this.reals = reals;
    this.requirements = requirements;
    this.box = enclose();
  }

  /** The region of the cases that differ from this one only in their reals. */
  public static LinearRegion of(List<Definition.Body> tests, Arguments<BigRational> like) {
    int reals = CaseNumbers.reals(like).size();
    return new LinearRegion(
        reals, tests.stream().map(test -> polyhedra(test, like, reals)).toList());
  }

  /** For each real, a range that holds it; empty if no case meets the requirements. */
  public Optional<List<Range>> box() {
    return box;
  }

  private Optional<List<Range>> enclose() {
    Optional<List<Range>> all = narrow(Collections.nCopies(reals, Range.ALL), inequalities());
    for (List<Set<Inequality>> polyhedra : requirements) {
      if (polyhedra.size() != 1) {
        all =
            all.flatMap(
                outer ->
                    polyhedra.stream()
                        .flatMap(one -> narrow(outer, one).stream())
                        .reduce(LinearRegion::join));
      }
    }
    return all.map(List::copyOf);
  }

  /** Inequalities that every case in the region satisfies. */
  public Set<Inequality> inequalities() {
    Set<Inequality> all = new LinkedHashSet<>();
    for (List<Set<Inequality>> polyhedra : requirements) {
      polyhedra.stream()
          .limit(1)
          .flatMap(Set::stream)
          .filter(inequality -> polyhedra.stream().allMatch(other -> other.contains(inequality)))
          .forEach(all::add);
    }
    return all;
  }

  /**
   * Moves a case into the region: each real in turn is redrawn if it lies outside the range that
   * those before it leave. This can miss where many inequalities cross.
   *
   * @param afresh whether to redraw also the reals that lie between two bounds already
   */
  Arguments<BigRational> draw(Arguments<BigRational> start, Dice dice, boolean afresh) {
    if (box.isEmpty()) {
      return start;
    }
    List<Inequality> chosen =
        requirements.stream().flatMap(polyhedra -> dice.pick(polyhedra).stream()).toList();
    List<Range> ranges = new ArrayList<>(box.get());
    List<BigRational> values = new ArrayList<>(CaseNumbers.reals(start));
    for (int i : dice.permutation(reals)) {
      for (Inequality inequality : chosen) {
        if (inequality.coefficients().containsKey(i)) {
          ranges.set(i, inequality.narrow(i, ranges));
        }
      }
      Range range = ranges.get(i);
      if (!range.isEmpty() && ((afresh && range.isBounded()) || !range.contains(values.get(i)))) {
        // Ties are edge cases too.
        BigRational neighbour = values.get(dice.below(reals));
        values.set(
            i, dice.chance(10) && range.contains(neighbour) ? neighbour : dice.within(range));
      }
      ranges.set(i, Range.of(values.get(i)));
    }
    return CaseNumbers.withReals(start, EXACT, values);
  }

  private static List<Set<Inequality>> polyhedra(
      Definition.Body test, Arguments<BigRational> like, int reals) {
    Paths<Condition> paths = Paths.depthFirst(path -> true);
    SymbolicField field = new SymbolicField(paths, false);
    Set<Set<Inequality>> found = new LinkedHashSet<>();
    try {
      Map<Term, Integer> positions = new LinkedHashMap<>();
      IntStream.range(0, reals).forEach(i -> positions.put(field.unknown(i), i));
      Arguments<Term> unknowns =
          CaseNumbers.withReals(like, field, List.copyOf(positions.keySet()));
      int count = 0;
      do {
        BeyondReach.past(++count, MAX_PATHS, "paths");
        if (holds(test, unknowns)) {
          Set<Inequality> polyhedron = new LinkedHashSet<>();
          paths
              .taken()
              .forEach(branch -> Inequality.of(branch, positions).forEach(polyhedron::add));
          found.add(polyhedron);
        }
      } while (paths.advance());
    } catch (BeyondReach | LimitExceededException | UnsupportedOperationException e) {
      return List.of(Set.of());
    }
    return List.copyOf(found);
  }

  /** A case on which a requirement has no value does not meet it. */
  private static boolean holds(Definition.Body test, Arguments<Term> unknowns) {
    try {
      return test.apply(unknowns).equals(new Value.Flag<>(true));
    } catch (LimitExceededException e) {
      throw e;
    } catch (InvalidInputException | ArithmeticException e) {
      return false;
    }
  }

  private static Optional<List<Range>> narrow(
      List<Range> box, Collection<Inequality> inequalities) {
    List<Range> ranges = new ArrayList<>(box);
    for (int pass = 0; pass < PASSES; pass++) {
      for (Inequality inequality : inequalities) {
        inequality
            .coefficients()
            .keySet()
            .forEach(i -> ranges.set(i, inequality.narrow(i, ranges)));
      }
    }
    return ranges.stream().anyMatch(Range::isEmpty) ? Optional.empty() : Optional.of(ranges);
  }

  private static List<Range> join(List<Range> a, List<Range> b) {
    return IntStream.range(0, a.size()).mapToObj(i -> a.get(i).join(b.get(i))).toList();
  }
}
