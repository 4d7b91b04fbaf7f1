package exactrl.check;

import exactrl.Names;
import exactrl.certificate.MdpCertificate;
import exactrl.io.MdpCertificateFile;
import exactrl.io.Node;
import java.util.List;

/** Substitutes a certificate's numbers into its model's optimality equations. */
final class MdpCertificateCheck {
  private MdpCertificateCheck() {}

  static List<Outcome> check(Node document) {
    MdpCertificate certificate = MdpCertificateFile.read(document);
    String subject =
        "the gain, bias and policy of " + Names.quote(certificate.mdp().name()) + " are optimal";
    // A proof is about the model that it states, so no row is repaired here.
    return List.of(
        certificate.mdp().rescaledRows().stream()
            .findFirst()
            .map(inexact -> "the model's " + inexact.row() + " does not sum to exactly 1")
            .or(certificate::flaw)
            .map(flaw -> Outcome.failed(subject, flaw))
            .orElse(Outcome.passed(subject)));
  }
}
