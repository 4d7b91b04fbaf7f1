package exactrl.audit.trace;

import static exactrl.field.Fields.DOUBLE;

import exactrl.enclosure.DoubleDouble;
import exactrl.field.Logarithms;
import exactrl.field.Real;
import exactrl.imed.Choice;
import exactrl.imed.Outlook;
import exactrl.imed.PairStatistics;
import exactrl.imed.ValueIteration;
import exactrl.imed.Variant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * What exact arithmetic does at one planned step.
 *
 * @param leaders the actions with q = μ
 */
record Expectation(
    List<DoubleDouble> phi,
    boolean converged,
    List<DoubleDouble> q,
    List<Integer> leaders,
    Map<Variant, Indexed> byVariant) {

  /** One variant's indices, as doubles, and their minimisers. */
  record Indexed(List<Double> indices, Choice choice) {}

  static <T> Expectation of(
      ValueIteration<T> iteration,
      Outlook<T> outlook,
      Logarithms<T> logs,
      Function<T, DoubleDouble> widen) {
    List<Integer> leaders = new ArrayList<>();
    int[] originals = new int[outlook.q().size()];
    for (int action = 0; action < originals.length; action++) {
      if (outlook.leads(action)) {
        leaders.add(action);
      }
      while (!sameIndex(outlook, originals[action], action)) {
        originals[action]++;
      }
    }
    Map<Variant, Indexed> byVariant = new EnumMap<>(Variant.class);
    for (Variant variant : Variant.values()) {
      byVariant.put(variant, indexed(outlook.indices(variant, logs), originals));
    }
    List<DoubleDouble> phi = iteration.phi().toList().stream().map(widen).toList();
    List<DoubleDouble> q = new ArrayList<>(originals.length);
    for (int action = 0; action < originals.length; action++) {
      q.add(widen.apply(outlook.q().get(action)));
    }
    return new Expectation(phi, iteration.converged(), q, leaders, byVariant);
  }

  Indexed under(Variant variant) {
    return Objects.requireNonNull(byVariant.get(variant));
  }

  StepFinding.Side side(Variant variant) {
    return new StepFinding.Side(
        under(variant).choice().actions(),
        Optional.of(leaders),
        Optional.of(DOUBLE.vector(under(variant).indices())),
        Optional.of(DOUBLE.vector(phi.size(), state -> phi.get(state).hi())));
  }

  StepFinding.ActionValues values() {
    DoubleDouble mu = q.get(leaders.get(0));
    return new StepFinding.ActionValues(
        DOUBLE.vector(q.size(), action -> q.get(action).hi()),
        mu.hi(),
        DOUBLE.vector(q.size(), a -> leaders.contains(a) ? 0 : mu.minus(q.get(a)).hi()));
  }

  boolean isDecided() {
    return byVariant.values().stream().noneMatch(indexed -> indexed.choice().undecided());
  }

  /** A tie that holds by symmetry, which no bounds could show. */
  private static <T> boolean sameIndex(Outlook<T> outlook, int a, int b) {
    PairStatistics<T> first = outlook.model().pair(outlook.state(), a);
    PairStatistics<T> second = outlook.model().pair(outlook.state(), b);
    return a == b
        || (first.pulls() == second.pulls()
            && (first.sameAs(second) || (outlook.leads(a) && outlook.leads(b))));
  }

  /** Compares only the first of the actions that share an index. */
  private static <T> Indexed indexed(List<Real<T>> indices, int[] originals) {
    List<Real<T>> distinct = new ArrayList<>();
    int[] positions = new int[originals.length];
    for (int action = 0; action < originals.length; action++) {
      positions[action] =
          originals[action] == action ? distinct.size() : positions[originals[action]];
      if (originals[action] == action) {
        distinct.add(indices.get(action));
      }
    }
    Choice choice = Choice.minimising(distinct);
    List<Integer> allowed = new ArrayList<>();
    List<Double> values = new ArrayList<>();
    for (int action = 0; action < originals.length; action++) {
      values.add(indices.get(action).approximate());
      if (choice.actions().contains(positions[action])) {
        allowed.add(action);
      }
    }
    return new Indexed(values, new Choice(allowed, choice.undecided()));
  }
}
