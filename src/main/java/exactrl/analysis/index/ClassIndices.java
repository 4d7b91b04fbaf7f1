package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.index.Indexability.Indexable;
import exactrl.analysis.index.Indexability.Multichain;
import exactrl.analysis.index.Indexability.NonIndexable;
import exactrl.analysis.index.Indexability.PricedPolicy;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The Whittle indices of several classes. An index belongs to one arm, so each class has its own.
 */
final class ClassIndices {
  private ClassIndices() {}

  /** The indices of all the states, or the reason why the first class that has none has none. */
  static Indexability of(Bandit bandit, Optional<BigRational> discount, Accuracy accuracy) {
    ArmClasses classes = bandit.classes();
    List<Arm> arms =
        IntStream.range(0, classes.count()).mapToObj(bandit::only).map(Arm::of).toList();
    int[] firstCopy = arms.stream().mapToInt(arms::indexOf).toArray();
    List<WhittleIndex> indices = new ArrayList<>();
    for (int c = 0; c < classes.count(); c++) {
      // Copies must share their indices: a second enclosure could have other centres, and not tie.
      int first = firstCopy[c];
      Indexability own =
          first < c
              ? new Indexable(indices.subList(classes.start(first), classes.end(first)))
              : Whittle.of(bandit.only(c), discount, accuracy);
      if (!(own instanceof Indexable indexable)) {
        return renumbered(own, classes.start(c));
      }
      indices.addAll(indexable.indices());
    }
    // Enclosures order the indices of one arm, and of its copies. Only fractions order a near tie.
    for (int x = 0; x < indices.size(); x++) {
      for (int y = 0; y < x; y++) {
        if (firstCopy[classes.classOf(x)] != firstCopy[classes.classOf(y)]
            && isOrderInDoubt(indices.get(x), indices.get(y))) {
          return of(bandit, discount, Accuracy.EXACT);
        }
      }
    }
    return new Indexable(indices);
  }

  private static boolean isOrderInDoubt(WhittleIndex a, WhittleIndex b) {
    if (a.finite().isEmpty()
        || b.finite().isEmpty()
        || (a.radius().isZero() && b.radius().isZero())) {
      return false;
    }
    return EXACT.lessOrEqual(
        EXACT.subtract(a.finite().get(), b.finite().get()).abs(),
        EXACT.add(a.radius(), b.radius()));
  }

  private static Indexability renumbered(Indexability witness, int start) {
    if (witness instanceof NonIndexable found) {
      return new NonIndexable(
          start + found.state(),
          renumbered(found.passive(), start),
          renumbered(found.active(), start));
    }
    Multichain found = (Multichain) witness;
    return new Multichain(
        found.price(),
        renumbered(found.activeStates(), start),
        found.closedClasses().stream().map(closed -> renumbered(closed, start)).toList());
  }

  private static PricedPolicy renumbered(PricedPolicy policy, int start) {
    return new PricedPolicy(policy.price(), renumbered(policy.activeStates(), start));
  }

  private static List<Integer> renumbered(List<Integer> states, int start) {
    return states.stream().map(x -> start + x).toList();
  }
}
