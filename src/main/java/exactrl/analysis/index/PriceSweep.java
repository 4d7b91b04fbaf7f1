package exactrl.analysis.index;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Stage;
import exactrl.Work;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.index.Indexability.PricedPolicy;
import exactrl.analysis.index.SweptPolicy.Change;
import exactrl.field.Rationals;
import exactrl.linalg.Quotient;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows the optimal policy as the price rises from −∞, where every state is active. */
final class PriceSweep {
  /** A policy that is optimal between two prices. */
  private record PriceInterval(Price from, Price to, BitSet active) {
    /** The policy at a short decimal strictly inside. */
    PricedPolicy sample() {
      BigRational low = from.high().value();
      for (BigInteger scale = BigInteger.ONE; ; scale = scale.multiply(BigInteger.TEN)) {
        BigInteger below = Rationals.floor(EXACT.multiply(low, BigRational.valueOf(scale)));
        Quotient above = new Quotient(below.add(BigInteger.ONE), scale);
        if (above.compareTo(to.low()) < 0) {
          return new PricedPolicy(above.value(), active.stream().boxed().toList());
        }
      }
    }
  }

  private final Arm arm;
  private final int states;
  private final SweptPolicy policy;
  private final BitSet active = new BitSet();
  private final Price[] activeUntil;
  private final @Nullable PriceInterval[] firstStrictlyPassive;
  private Price price = Price.MINUS_INFINITY;

  private PriceSweep(Arm arm, SweptPolicy policy) {
    this.arm = arm;
    this.policy = policy;
    states = arm.states();
    firstStrictlyPassive = new PriceInterval[states];
    activeUntil = new Price[states];
    active.set(0, states);
  }

  static Indexability run(Arm arm, SweptPolicy policy) {
    try (Stage progress = Work.stage("indices", arm.states())) {
      return new PriceSweep(arm, policy).run(progress);
    }
  }

  private Indexability run(Stage progress) {
    if (!policy.activateAll()) {
      return multichain();
    }
    while (true) {
      Work.checkTime();
      List<Change> changes = policy.changes();
      int next = 0;
      Price due = Price.INFINITY;
      for (Change change : changes) {
        if (change.due().compareTo(due) < 0) {
          next = change.state();
          due = change.due();
        }
      }
      // Changes due at one price are all made before the policy is checked: some may be undone.
      if (due.compareTo(price) > 0) {
        Optional<Change> idle =
            changes.stream().filter(c -> active.get(c.state()) && c.alwaysTies()).findFirst();
        if (idle.isPresent()) {
          next = idle.get().state();
        } else {
          Optional<Indexability> witness =
              checkIndexability(new PriceInterval(price, due, (BitSet) active.clone()), changes);
          if (witness.isPresent() || !due.isFinite()) {
            return witness.orElseGet(this::indexable);
          }
          price = due;
        }
      }
      active.flip(next);
      if (!policy.switchAction(next, active.get(next))) {
        return multichain();
      }
      progress.accept(active.get(next) ? -1 : 1);
    }
  }

  /**
   * Looks for a state that has turned active again. Inside an interval, each action of the policy
   * is strictly the better one, unless the two tie at every price.
   */
  private Optional<Indexability> checkIndexability(PriceInterval interval, List<Change> changes) {
    BitSet tied = new BitSet();
    changes.stream().filter(Change::alwaysTies).forEach(change -> tied.set(change.state()));
    for (int x = 0; x < states; x++) {
      PriceInterval earlier = firstStrictlyPassive[x];
      if (active.get(x) && earlier != null) {
        return Optional.of(new Indexability.NonIndexable(x, earlier.sample(), interval.sample()));
      }
      if (active.get(x)) {
        activeUntil[x] = interval.to();
      } else if (!tied.get(x) && earlier == null) {
        firstStrictlyPassive[x] = interval;
      }
    }
    return Optional.empty();
  }

  private Indexability indexable() {
    return new Indexability.Indexable(
        Arrays.stream(activeUntil)
            .map(until -> until.finite().map(WhittleIndex::of).orElse(WhittleIndex.INFINITE))
            .toList());
  }

  private Indexability multichain() {
    return new Indexability.Multichain(
        price.finite(), active.stream().boxed().toList(), arm.closedClasses(active::get));
  }
}
