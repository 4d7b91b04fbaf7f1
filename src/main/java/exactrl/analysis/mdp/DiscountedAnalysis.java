package exactrl.analysis.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.DiscountedCertificate;
import exactrl.field.Vector;
import exactrl.mdp.Discount;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import exactrl.numeral.Accuracy;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The solution of an MDP under a discount.
 *
 * @param stopping the analysis of the MDP that {@link Episodes#discounting} gives, which has the
 *     same values, gaps and optimal actions. Its value iteration ends once it has suggested a
 *     policy.
 */
public record DiscountedAnalysis(Mdp mdp, BigRational discount, MdpAnalysis stopping) {
  public static DiscountedAnalysis of(Mdp mdp, BigRational discount) {
    return of(mdp, discount, Accuracy.EXACT);
  }

  public static DiscountedAnalysis of(Mdp mdp, BigRational discount, Accuracy accuracy) {
    return of(mdp, discount, accuracy, progress -> {});
  }

  /** The same, telling {@code reached} how far the analysis of the MDP that stops has come. */
  public static DiscountedAnalysis of(
      Mdp mdp, BigRational discount, Accuracy accuracy, Consumer<MdpProgress> reached) {
    Mdp stopping = Episodes.discounting(mdp, Discount.checked(discount));
    return new DiscountedAnalysis(mdp, discount, MdpAnalysis.of(stopping, accuracy, reached, true));
  }

  /** The largest expected sum of discounted rewards from each state, within the {@link #radius}. */
  public Vector<BigRational> value() {
    return stopping.total().orElseThrow();
  }

  /** Proved to hold each value around the one given; 0 if they are exact. */
  public BigRational radius() {
    return stopping.radius();
  }

  /** For each state, the actions that attain its value. */
  public List<List<Integer>> optimalActions() {
    return stopping.optimalActions();
  }

  /** The first optimal action of each state. */
  public List<Integer> policy() {
    return optimalActions().stream().map(actions -> actions.get(0)).toList();
  }

  /** The solution with its proof, which has been checked. Only an exact solution has one. */
  public DiscountedCertificate certificate() {
    DiscountedCertificate certificate = new DiscountedCertificate(mdp, discount, policy(), value());
    Optional<String> flaw = certificate.flaw();
    if (flaw.isPresent()) {
      throw new IllegalStateException("the values are not exact, or wrong: " + flaw.get());
    }
    return certificate;
  }
}
