package exactrl.analysis.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Vector;
import exactrl.mdp.Mdp;
import exactrl.mdp.OptimalityEquations;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An MDP's optimal policy and its numbers, as {@link MdpAnalysis} describes them.
 *
 * @param radius proved to hold each gain, gap and difference of biases around the value given; 0 if
 *     they are exact
 * @param certificate of an exact solution, which has been checked
 */
public record MdpSolution(
    List<Integer> policy,
    List<List<Integer>> optimalActions,
    Vector<BigRational> gain,
    Vector<BigRational> bias,
    List<Vector<BigRational>> gaps,
    BigRational radius,
    Optional<MdpCertificate> certificate) {

  static MdpSolution of(MdpCertificate certificate) {
    Optional<String> flaw = certificate.flaw();
    if (flaw.isPresent()) {
      throw new IllegalStateException("policy iteration ended on a wrong answer: " + flaw.get());
    }
    Mdp mdp = certificate.mdp();
    OptimalityEquations equations =
        new OptimalityEquations(mdp, List.of(certificate.gain(), certificate.bias()));
    return new MdpSolution(
        certificate.policy(),
        IntStream.range(0, mdp.states()).mapToObj(equations::maximisers).toList(),
        certificate.gain(),
        certificate.bias(),
        IntStream.range(0, mdp.states())
            .mapToObj(s -> EXACT.vectorOf(equations.slack(OptimalityEquations.BIAS, s)))
            .toList(),
        BigRational.ZERO,
        Optional.of(certificate));
  }
}
