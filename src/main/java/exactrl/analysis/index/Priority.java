package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The priority under which a bandit is run, and where it came from.
 *
 * @param values for {@link Bandit#withPriority}: the given numbers, or ranks from d down to 1
 * @param ties each group of states that the source left equal
 * @param tiesBroken whether the values serve the lower state first within those groups
 */
public record Priority(
    Source source, Vector<BigRational> values, List<List<Integer>> ties, boolean tiesBroken) {

  /** In order of preference. */
  public enum Source {
    GIVEN,
    WHITTLE,
    LP,
    /** The order of the states, where every order gives the same map. */
    ARBITRARY
  }

  public Priority {
    ties = ties.stream().map(List::copyOf).toList();
  }

  /**
   * The bandit's own priority; without one, the order of its average-reward Whittle indices; and
   * without those, the LP order.
   *
   * @param breakTies whether to break ties in a given priority; others are always broken
   * @throws InvalidInputException if the order matters, and there is neither a priority nor rewards
   */
  public static Priority choose(Bandit bandit, boolean breakTies) {
    // An order is exact whichever way it is found.
    Accuracy quickest = Accuracy.of(Digits.DEFAULT);
    return choose(
        bandit,
        breakTies,
        () -> Optional.of(Whittle.of(bandit, Optional.empty(), quickest)),
        () -> LpBound.of(bandit, quickest));
  }

  static Priority choose(
      Bandit bandit,
      boolean breakTies,
      Supplier<Optional<Indexability>> whittle,
      Supplier<LpBound> bound) {
    int states = bandit.states();
    if (bandit.priority().isPresent()) {
      Vector<BigRational> given = bandit.priority().get();
      Priority ranked = ranked(Source.GIVEN, states, largerFirst(given));
      return breakTies && ranked.tiesBroken
          ? ranked
          : new Priority(Source.GIVEN, given, ranked.ties, false);
    }
    if (bandit.rewards().isEmpty()) {
      if (states == 1 || bandit.alpha().isZero() || EXACT.equal(bandit.alpha(), BigRational.ONE)) {
        return ranked(Source.ARBITRARY, states, Comparator.naturalOrder());
      }
      throw new InvalidInputException(
          "priority", "is missing; give it, or give R0 and R1 to use the Whittle indices");
    }
    return whittle
        .get()
        .flatMap(Priority::byIndex)
        .orElseGet(() -> ranked(Source.LP, states, bound.get().precedence().get()));
  }

  /** By falling index; empty for an arm without indices. */
  static Optional<Priority> byIndex(Indexability verdict) {
    if (!(verdict instanceof Indexability.Indexable indexable)) {
      return Optional.empty();
    }
    List<WhittleIndex> indices = indexable.indices();
    return Optional.of(
        ranked(
            Source.WHITTLE,
            indices.size(),
            Comparator.comparing(indices::get, Comparator.reverseOrder())));
  }

  /** The states, first served first. */
  public List<Integer> order() {
    return sorted(values.size(), largerFirst(values));
  }

  /** Whether ties remain, so that the map can activate more than α. */
  public boolean overspends() {
    return !ties.isEmpty() && !tiesBroken;
  }

  static Comparator<Integer> largerFirst(Vector<BigRational> scores) {
    return Comparator.comparingInt(Ranking.of(scores)::countAhead);
  }

  /** A stable sort, so the lower state comes first among equals. */
  static List<Integer> sorted(int states, Comparator<Integer> precedence) {
    return IntStream.range(0, states).boxed().sorted(precedence).toList();
  }

  private static Priority ranked(Source source, int states, Comparator<Integer> precedence) {
    List<Integer> order = sorted(states, precedence);
    List<List<Integer>> ties = new ArrayList<>();
    for (int first = 0, end = 1; end <= states; end++) {
      if (end == states || precedence.compare(order.get(first), order.get(end)) != 0) {
        if (end - first > 1) {
          ties.add(order.subList(first, end));
        }
        first = end;
      }
    }
    return new Priority(
        source,
        EXACT.vector(states, x -> EXACT.of(states - order.indexOf(x))),
        ties,
        !ties.isEmpty());
  }
}
