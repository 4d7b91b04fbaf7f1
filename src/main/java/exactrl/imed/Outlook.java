package exactrl.imed;

import exactrl.InvalidInputException;
import exactrl.field.Field;
import exactrl.field.Law;
import exactrl.field.Logarithms;
import exactrl.field.Real;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The action values of one state under one phi, and the IMED indices that follow from them. It is
 * valid until the model's next update.
 *
 * @param q r(a) + p(a)·phi for each action
 * @param mu the largest q
 * @param bound B = maxReward + max phi
 */
public record Outlook<T>(
    EmpiricalModel<T> model, int state, Vector<T> phi, Vector<T> q, T mu, T bound) {

  /** The outlook of a state whose actions have all been tried. */
  public static <T> Outlook<T> of(EmpiricalModel<T> model, int state, Vector<T> phi) {
    if (!model.allSelected(state)) {
      throw new InvalidInputException(
          "state",
          "action "
              + model.untried(state).get(0)
              + " is untried in state "
              + state
              + ", so there is no index yet");
    }
    Settings<T> settings = model.settings();
    Vector<T> q = model.q(state, phi);
    T bound = settings.field().add(settings.maxReward(), phi.largest());
    return new Outlook<>(model, state, phi, q, q.largest(), bound);
  }

  /** The same with another number in the place of μ. */
  public Outlook<T> withMu(T other) {
    return new Outlook<>(model, state, phi, q, other, bound);
  }

  /** Whether q(action) = μ. */
  public boolean leads(int action) {
    return field().lessOrEqual(mu, q.get(action));
  }

  /** The first action with q = μ. */
  public int leader() {
    int action = 0;
    while (action + 1 < q.size() && !leads(action)) {
      action++;
    }
    return action;
  }

  /** The index of every action. */
  public List<Real<T>> indices(Variant variant) {
    return indices(variant, field().logarithms());
  }

  /** The index of every action: ln N if it leads, and otherwise N·divergence + ln N. */
  public List<Real<T>> indices(Variant variant, Logarithms<T> logs) {
    List<Real<T>> indices = new ArrayList<>(q.size());
    for (int action = 0; action < q.size(); action++) {
      long n = model.pair(state, action).pulls();
      Real<T> lnN = logs.ln(field().of(n));
      indices.add(leads(action) ? lnN : divergence(action, variant, logs).times(n).plus(lnN));
    }
    return Collections.unmodifiableList(indices);
  }

  /**
   * K = max of E ln(1 − λ(V − μ)) over 0 ≤ λ ≤ 1/(B − μ), where V is the reward plus phi of the
   * successor, the two independent; ∞ if μ ≥ B. {@link Variant#STATRL} ends λ 0.01/B earlier and
   * adds ln B.
   */
  public Real<T> divergence(int action, Variant variant, Logarithms<T> logs) {
    Field<T> field = field();
    if (field.lessOrEqual(bound, mu)) {
      return logs.infinity();
    }
    PairStatistics<T> pair = model.pair(state, action);
    Law<T> bias = new Law<>(phi, pair.transitions());
    if (variant == Variant.KINF) {
      return logs.largestMeanLog(pair.rewardLaw(), bias, mu, bound, field.one());
    }
    if (field.lessOrEqual(bound, field.zero())) {
      throw new InvalidInputException(
          "phi",
          "the variant statrl takes the logarithm of maxReward + max phi, which is not positive");
    }
    T cut = field.divide(field.subtract(bound, mu), field.multiply(field.of(100), bound));
    T reach = field.max(field.zero(), field.subtract(field.one(), cut));
    return logs.largestMeanLog(pair.rewardLaw(), bias, mu, bound, reach).plus(logs.ln(bound));
  }

  private Field<T> field() {
    return model.settings().field();
  }
}
