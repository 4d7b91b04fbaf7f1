package exactrl.check;

import exactrl.Names;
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
    List<?> gains = certificate.gain().toList().stream().distinct().toList();
    String statement =
        "the gain, bias and policy of "
            + Names.quote(mdp.name())
            + " are optimal, with "
            + Text.count(mdp.states(), "state")
            + ", gain "
            + Text.of(gains.size() == 1 ? gains.get(0) : certificate.gain())
            + " and policy "
            + Text.of(certificate.policy());
    JsonObject terms =
        new JsonObject()
            .put("subject", "mdp")
            .put("name", mdp.name())
            .put("states", mdp.states())
            .put("gain", certificate.gain())
            .put("policy", certificate.policy());
    // A proof is about the model that it states, so no row is repaired here.
    Optional<String> flaw =
        mdp.rescaledRows().stream()
            .findFirst()
            .map(inexact -> "the model's " + inexact.row() + " does not sum to exactly 1")
            .or(certificate::flaw);
    Outcome outcome = Outcome.of(statement, new Certified("proved", terms), flaw);
    return List.of(ModelMatch.judge(outcome, model, match -> match.difference(mdp)));
  }
}
