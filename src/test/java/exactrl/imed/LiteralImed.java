package exactrl.imed;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The formulas one scalar at a time, straight from a history: the oracle for the agent. */
record LiteralImed(int states, int actions, List<TraceStep> history) {
  private static final BigRational HALF = Rationals.of(1, 2);

  /** One sweep over the skeletons, shifted to minimum 0. */
  List<BigRational> sweep(List<BigRational> phi) {
    List<BigRational> next = new ArrayList<>();
    for (int s = 0; s < states; s++) {
      int state = s;
      int most = allActions().map(a -> seen(state, a).size()).max().orElseThrow();
      next.add(
          allActions()
              .filter(a -> most == 0 || seen(state, a).size() >= Math.pow(Math.log(most), 2))
              .mapToObj(a -> q(state, a, phi))
              .reduce(EXACT::max)
              .orElseThrow());
    }
    BigRational least = next.stream().reduce(EXACT::min).orElseThrow();
    return next.stream().map(value -> EXACT.subtract(value, least)).toList();
  }

  /** The index for rewards up to 1, with λ found by ternary search. */
  double index(int state, int action, List<BigRational> phi, Variant variant) {
    BigRational mu = allActions().mapToObj(a -> q(state, a, phi)).reduce(EXACT::max).orElseThrow();
    int n = seen(state, action).size();
    if (mu.equals(q(state, action, phi))) {
      return Math.log(n);
    }
    double bound = 1 + Doubles.nearest(phi.stream().reduce(EXACT::max).orElseThrow());
    double lo = 0;
    double hi = 1 / (bound - Doubles.nearest(mu)) - (variant == Variant.STATRL ? 0.01 / bound : 0);
    for (int round = 0; round < 70; round++) {
      double third = (hi - lo) / 3;
      if (meanLog(state, action, phi, mu, lo + third)
          < meanLog(state, action, phi, mu, hi - third)) {
        lo += third;
      } else {
        hi -= third;
      }
    }
    double extra = variant == Variant.STATRL ? Math.log(bound) : 0;
    return n * (meanLog(state, action, phi, mu, lo) + extra) + Math.log(n);
  }

  private double meanLog(
      int state, int action, List<BigRational> phi, BigRational mu, double lambda) {
    List<BigRational> rewards = rewards(state, action);
    double sum = 0;
    for (int next = 0; next < states; next++) {
      double weight = Doubles.nearest(probability(state, action, next)) / rewards.size();
      double shift = Doubles.nearest(phi.get(next)) - Doubles.nearest(mu);
      for (BigRational reward : rewards) {
        sum += weight * Math.log(1 - lambda * (Doubles.nearest(reward) + shift));
      }
    }
    return sum;
  }

  private BigRational q(int state, int action, List<BigRational> phi) {
    List<BigRational> rewards = rewards(state, action);
    BigRational q =
        EXACT.divide(rewards.stream().reduce(EXACT.zero(), EXACT::add), EXACT.of(rewards.size()));
    for (int next = 0; next < states; next++) {
      q = EXACT.add(q, EXACT.multiply(probability(state, action, next), phi.get(next)));
    }
    return q;
  }

  private List<BigRational> rewards(int state, int action) {
    List<BigRational> rewards = new ArrayList<>(List.of(HALF));
    seen(state, action).forEach(step -> rewards.add(Doubles.exactly(step.reward())));
    return rewards;
  }

  private BigRational probability(int state, int action, int next) {
    List<TraceStep> seen = seen(state, action);
    long moves = seen.stream().filter(step -> step.next() == next).count();
    return Rationals.of(1 + moves * states, (seen.size() + 1L) * states);
  }

  private List<TraceStep> seen(int state, int action) {
    return history.stream().filter(at -> at.state() == state && at.action() == action).toList();
  }

  private IntStream allActions() {
    return IntStream.range(0, actions);
  }
}
