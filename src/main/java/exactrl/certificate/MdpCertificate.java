package exactrl.certificate;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.mdp.Mdp;
import exactrl.mdp.OptimalityEquations;
import exactrl.numeral.Numerals;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A proof that a policy has the largest gain in every state and, among such policies, the largest
 * bias: a solution of the {@link OptimalityEquations} whose every maximum the policy attains.
 *
 * @param bias the policy's bias, shifted to minimum 0
 * @param offset that shift: h = bias − offset has long-run average 0 from every state
 * @param witness the w of the third equation, which shows that it has
 */
public record MdpCertificate(
    Mdp mdp,
    List<Integer> policy,
    Vector<BigRational> gain,
    Vector<BigRational> bias,
    BigRational offset,
    Vector<BigRational> witness) {

  private static final List<String> EQUATIONS = List.of("gain", "bias", "witness");

  public MdpCertificate {
    policy = List.copyOf(policy);
  }

  /** Why this proves nothing; empty if it holds. Only substitutes and compares. */
  public Optional<String> flaw() {
    int states = mdp.states();
    if (List.of(policy.size(), gain.size(), bias.size(), witness.size()).stream()
        .anyMatch(size -> size != states)) {
      return Optional.of("policy, gain, bias and witness need one entry for each state");
    }
    if (!bias.smallest().isZero()) {
      return Optional.of("the least bias is " + Numerals.brief(bias.smallest()) + ", not 0");
    }
    Vector<BigRational> unshifted = bias.subtractedFrom(offset).subtractedFrom(EXACT.zero());
    OptimalityEquations equations = new OptimalityEquations(mdp, List.of(gain, unshifted, witness));
    for (int state = 0; state < states; state++) {
      Optional<String> flaw = flawAt(equations, state);
      if (flaw.isPresent()) {
        return Optional.of("in state " + state + ", " + flaw.get());
      }
    }
    return Optional.empty();
  }

  private Optional<String> flawAt(OptimalityEquations equations, int state) {
    int played = policy.get(state);
    if (played < 0 || played >= mdp.actions(state)) {
      return Optional.of("there is no action " + played);
    }
    BitSet beaten = new BitSet();
    for (int level = 0; level < EQUATIONS.size(); level++) {
      RationalVector slack = equations.slack(level, state);
      String equation = " the " + EQUATIONS.get(level) + " equation by ";
      if (slack.numerators().signum(played) != 0) {
        return Optional.of(
            "the policy's action " + played + " misses" + equation + size(slack, played));
      }
      for (int action = 0; action < slack.size(); action++) {
        int sign = beaten.get(action) ? 1 : slack.numerators().signum(action);
        if (sign < 0) {
          return Optional.of(
              "action " + action + " beats the policy in" + equation + size(slack, action));
        }
        beaten.set(action, sign > 0);
      }
    }
    return Optional.empty();
  }

  private static String size(RationalVector slack, int action) {
    return Numerals.brief(Rationals.reduce(slack.get(action).abs()));
  }
}
