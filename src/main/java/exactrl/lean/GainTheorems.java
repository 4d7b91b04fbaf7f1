package exactrl.lean;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Vector;
import exactrl.mdp.Mdp;
import exactrl.mdp.OptimalityEquations;
import java.util.List;
import java.util.stream.IntStream;

/** States that no policy of an MDP beats its certificate's gain, and that its policy attains it. */
final class GainTheorems {
  private GainTheorems() {}

  static void write(MdpCertificate certificate, LeanFile file) {
    Mdp mdp = certificate.mdp();
    List<Integer> states = IntStream.range(0, mdp.states()).boxed().toList();
    file.charge(
        CheckingCost.ofFractions(
            3.0 * mdp.states() * states.stream().mapToInt(mdp::actions).sum()));
    file.add(Syntax.comment("The MDP " + mdp.name()));
    file.add(
        """
        /-- The states. -/
        abbrev State := Fin %d

        /-- The number of actions in each state. -/
        def actions : State → Nat := vector %s

        /-- The distribution of the next state. -/
        def P (s : State) (a : Nat) : State → Rat :=
          vector (List.getD (vector %s s) a [])

        /-- The mean reward. -/
        def r (s : State) (a : Nat) : Rat := List.getD (vector %s s) a 0

        /-- The optimal gain from each state. -/
        def gain : State → Rat := %s

        /-- An optimal policy. -/
        def policy : State → Nat := vector %s

        /-- That policy's bias, shifted to a minimum of 0. -/
        def bias : State → Rat := %s

        /-- The bias, plus enough of the gain that no action is worth lowering the gain for. -/
        def potential : State → Rat := %s

        variable (K : Type) [OrderedField K]"""
            .formatted(
                mdp.states(),
                Syntax.list(states, state -> String.valueOf(mdp.actions(state))),
                Syntax.list(mdp.transitions(), rows -> Syntax.list(rows.rows(), Syntax::entries)),
                Syntax.list(states, state -> Syntax.entries(mdp.meanRewards(state))),
                Syntax.vector(certificate.gain()),
                certificate.policy(),
                Syntax.vector(certificate.bias()),
                Syntax.vector(potential(certificate))));
    file.theorem(
        "In T steps no policy expects more than T times the gain, and a constant.",
        "gain_bounds_every_policy",
        """
        (π : List (State × Nat) → State → Nat → K)
            (hπ : ∀ history s, IsDist fun a : Fin (actions s) => π history s a) (T : Nat) (s : State) :
            expectedReward actions (fun s => ofMatrix (P s)) (ofMatrix r) π T [] s ≤
              ofRat (T * gain s + potential s) :=
          reward_le_of_potential (by decide +kernel) π hπ T [] s""");
    file.theorem(
        "The certificate's policy expects that much, less a constant.",
        "policy_attains_gain",
        """
        (T : Nat) (s : State) : (ofRat (T * gain s + bias s - %s) : K) ≤
            expectedReward actions (fun s => ofMatrix (P s)) (ofMatrix r)
              (fun _ s a => if a = policy s then 1 else 0) T [] s :=
          le_reward_of_bias (by decide +kernel) T [] s"""
            .formatted(Syntax.rational(certificate.bias().largest())));
  }

  /**
   * The bias equation binds only the actions that keep the gain. Adding M times the gain to the
   * bias adds M times an action's loss of gain to its slack there.
   */
  private static Vector<BigRational> potential(MdpCertificate certificate) {
    OptimalityEquations equations =
        new OptimalityEquations(certificate.mdp(), List.of(certificate.gain(), certificate.bias()));
    BigRational multiple = BigRational.ZERO;
    for (int state = 0; state < certificate.mdp().states(); state++) {
      Vector<BigRational> loss = equations.slack(OptimalityEquations.GAIN, state);
      Vector<BigRational> slack = equations.slack(OptimalityEquations.BIAS, state);
      for (int action = 0; action < loss.size(); action++) {
        if (loss.get(action).signum() > 0) {
          multiple =
              EXACT.max(multiple, EXACT.divide(EXACT.negate(slack.get(action)), loss.get(action)));
        }
      }
    }
    return certificate.bias().plus(certificate.gain().scale(multiple)).aboveSmallest();
  }
}
