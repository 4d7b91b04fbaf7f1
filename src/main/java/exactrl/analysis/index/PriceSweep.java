package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.index.Indexability.PricedPolicy;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.Quotient;
import exactrl.linalg.Tableau;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Follows the optimal policy as the price rises from −∞, where every state is active. A policy is a
 * basis of the balance equations, and changing one state's action is one pivot.
 */
final class PriceSweep {
  /**
   * Changing a state's action gains reward − price·work, the two objectives' reduced costs.
   *
   * @param due the price past which that gain is positive
   */
  private record Change(int state, boolean alwaysTies, Quotient due) {}

  /** A policy that is optimal between two prices. */
  private record PriceInterval(Quotient from, Quotient to, List<Integer> activeStates) {
    /** The policy at a short decimal strictly inside. */
    PricedPolicy sample() {
      BigRational low = from.value();
      for (BigInteger scale = BigInteger.ONE; ; scale = scale.multiply(BigInteger.TEN)) {
        BigInteger below = Rationals.floor(EXACT.multiply(low, BigRational.valueOf(scale)));
        Quotient above = new Quotient(below.add(BigInteger.ONE), scale);
        if (above.compareTo(to) < 0) {
          return new PricedPolicy(above.value(), activeStates);
        }
      }
    }
  }

  private final Arm arm;
  private final int states;
  private final Tableau tableau;
  private final boolean[] active;
  private final Quotient[] activeUntil;
  private final Map<Integer, PriceInterval> firstStrictlyPassive = new HashMap<>();
  private Quotient price = Quotient.MINUS_INFINITY;

  PriceSweep(Arm arm, BigRational discount) {
    this.arm = arm;
    states = arm.states();
    tableau = new Tableau(arm.balance(discount), List.of(arm.rewards(), arm.activations()));
    active = new boolean[states];
    activeUntil = new Quotient[states];
    Arrays.fill(active, true);
  }

  Indexability run() {
    for (int x = 0; x < states; x++) {
      if (!tableau.extendBasis(arm.pair(x, true))) {
        return multichain();
      }
    }
    while (true) {
      List<Change> changes = IntStream.range(0, states).mapToObj(this::change).toList();
      int next = 0;
      Quotient due = Quotient.INFINITY;
      for (Change change : changes) {
        if (change.due().compareTo(due) < 0) {
          next = change.state();
          due = change.due();
        }
      }
      // Changes due at one price are all made before the policy is checked: some may be undone.
      if (due.compareTo(price) > 0) {
        Optional<Change> idle =
            changes.stream().filter(c -> active[c.state()] && c.alwaysTies()).findFirst();
        if (idle.isPresent()) {
          next = idle.get().state();
        } else {
          Optional<Indexability> witness =
              checkIndexability(new PriceInterval(price, due, activeStates()), changes);
          if (witness.isPresent() || !due.isFinite()) {
            return witness.orElseGet(this::indexable);
          }
          price = due;
        }
      }
      if (!switchAction(next)) {
        return multichain();
      }
    }
  }

  private Change change(int state) {
    int other = arm.pair(state, !active[state]);
    BigInteger work = tableau.scaled(states + 1, other);
    return new Change(
        state,
        work.signum() == 0 && tableau.isZero(states, other),
        work.signum() < 0 ? new Quotient(tableau.scaled(states, other), work) : Quotient.INFINITY);
  }

  /**
   * Looks for a state that has turned active again. Inside an interval, each action of the policy
   * is strictly the better one, unless the two tie at every price.
   */
  private Optional<Indexability> checkIndexability(PriceInterval interval, List<Change> changes) {
    for (int x = 0; x < states; x++) {
      PriceInterval earlier = firstStrictlyPassive.get(x);
      if (active[x] && earlier != null) {
        return Optional.of(new Indexability.NonIndexable(x, earlier.sample(), interval.sample()));
      }
      if (active[x]) {
        activeUntil[x] = interval.to();
      } else if (!changes.get(x).alwaysTies()) {
        firstStrictlyPassive.putIfAbsent(x, interval);
      }
    }
    return Optional.empty();
  }

  /** False if the new policy is multichain. */
  private boolean switchAction(int state) {
    int row = tableau.rowOf(arm.pair(state, active[state]));
    active[state] = !active[state];
    int column = arm.pair(state, active[state]);
    if (tableau.isZero(row, column)) {
      return false;
    }
    tableau.pivot(row, column);
    return true;
  }

  private List<Integer> activeStates() {
    return IntStream.range(0, states).filter(x -> active[x]).boxed().toList();
  }

  private Indexability indexable() {
    return new Indexability.Indexable(
        Arrays.stream(activeUntil).map(until -> new WhittleIndex(until.finite())).toList());
  }

  private Indexability multichain() {
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (int x = 0; x < states; x++) {
      rows.add(arm.transitions().row(arm.pair(x, active[x])));
    }
    return new Indexability.Multichain(
        price.finite(), activeStates(), ChainGraph.of(EXACT.matrix(rows)).closedClasses());
  }
}
