package exactrl.certificate;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import exactrl.mdp.Discount;
import exactrl.mdp.Mdp;
import exactrl.numeral.Numerals;
import java.util.List;
import java.util.Optional;

/**
 * A proof that a policy has the largest discounted value in every state: a solution of v(s) = max r
 * + β·p·v whose every maximum the policy attains. For β below 1 there is only one solution.
 *
 * @param policy for each of the model's {@link Mdp#ownStates own states}
 * @param value likewise; the end of an episode is worth 0
 */
public record DiscountedCertificate(
    Mdp mdp, BigRational discount, List<Integer> policy, Vector<BigRational> value) {

  public DiscountedCertificate {
    Discount.checked(discount);
    policy = List.copyOf(policy);
  }

  /** Why this proves nothing; empty if it holds. Only substitutes and compares. */
  public Optional<String> flaw() {
    int states = mdp.ownStates();
    if (policy.size() != states || value.size() != states) {
      return Optional.of("policy and value need one entry for each state");
    }
    Vector<BigRational> ahead =
        value.scale(discount).concat(EXACT.vector(mdp.states() - states, end -> EXACT.zero()));
    for (int state = 0; state < states; state++) {
      Optional<String> flaw = flawAt(state, ahead);
      if (flaw.isPresent()) {
        return Optional.of("in state " + state + ", " + flaw.get());
      }
    }
    return Optional.empty();
  }

  private Optional<String> flawAt(int state, Vector<BigRational> ahead) {
    int played = policy.get(state);
    if (played < 0 || played >= mdp.actions(state)) {
      return Optional.of("there is no action " + played);
    }
    Vector<BigRational> slack =
        mdp.transitions()
            .get(state)
            .timesColumn(ahead)
            .plus(mdp.meanRewards(state))
            .subtractedFrom(value.get(state));
    BigRational miss = slack.get(played);
    if (!miss.isZero()) {
      return Optional.of(
          "the policy's action " + played + " misses the value by " + Numerals.brief(miss.abs()));
    }
    BigRational least = slack.smallest();
    return least.isZero()
        ? Optional.empty()
        : Optional.of(
            "action "
                + slack.toList().indexOf(least)
                + " beats the policy by "
                + Numerals.brief(least.abs()));
  }
}
