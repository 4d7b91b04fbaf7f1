package exactrl.check;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Names;
import exactrl.certificate.DiscountedCertificate;
import exactrl.certificate.MdpCertificate;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.mdp.Mdp;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Optional;

/** Substitutes a certificate's numbers into its model's optimality equations. */
final class MdpCertificateCheck {
  private MdpCertificateCheck() {}

  static List<Outcome> check(Node document, Optional<ModelMatch> model) {
    MdpCertificate certificate = MdpCertificateFile.read(document);
    Mdp mdp = certificate.mdp();
    List<BigRational> gain = ofOwnStates(certificate.gain().toList(), mdp);
    List<Integer> policy = ofOwnStates(certificate.policy(), mdp);
    String statement =
        "the gain, bias and policy of "
            + optimal(mdp)
            + ", gain "
            + Text.of(gain.stream().distinct().count() == 1 ? gain.get(0) : gain)
            + " and policy "
            + Text.of(policy);
    JsonObject terms = terms("mdp", mdp).put("gain", gain).put("policy", policy);
    Outcome outcome =
        Outcome.of(
            statement, new Certified("proved", terms), inexactRow(mdp).or(certificate::flaw));
    return List.of(
        ModelMatch.judge(outcome, model, match -> match.difference(mdp, Optional.empty())));
  }

  static List<Outcome> checkDiscounted(Node document, Optional<ModelMatch> model) {
    DiscountedCertificate certificate = MdpCertificateFile.readDiscounted(document);
    Mdp mdp = certificate.mdp();
    String statement =
        "the discounted values and policy of "
            + optimal(mdp)
            + ", discount "
            + Text.of(certificate.discount())
            + " and policy "
            + Text.of(certificate.policy());
    JsonObject terms =
        terms(MdpCertificateFile.DISCOUNTED, mdp)
            .put("discount", certificate.discount())
            .put("value", certificate.value())
            .put("policy", certificate.policy());
    Outcome outcome =
        Outcome.of(
            statement, new Certified("proved", terms), inexactRow(mdp).or(certificate::flaw));
    Optional<BigRational> discount = Optional.of(certificate.discount());
    return List.of(ModelMatch.judge(outcome, model, match -> match.difference(mdp, discount)));
  }

  private static String optimal(Mdp mdp) {
    return Names.quote(mdp.name())
        + " are optimal, with "
        + Text.count(mdp.ownStates(), "state")
        + (mdp.episodes().isPresent() ? ", episodes that stop" : "");
  }

  private static JsonObject terms(String subject, Mdp mdp) {
    return new JsonObject()
        .put("subject", subject)
        .put("name", mdp.name())
        .put("states", mdp.ownStates());
  }

  private static <T> List<T> ofOwnStates(List<T> entries, Mdp mdp) {
    return entries.stream().limit(mdp.ownStates()).toList();
  }

  /** A proof is about the model that it states, so no row is repaired here. */
  private static Optional<String> inexactRow(Mdp mdp) {
    return mdp.rescaledRows().stream()
        .findFirst()
        .map(inexact -> "the model's " + inexact.row() + " does not sum to exactly 1");
  }
}
