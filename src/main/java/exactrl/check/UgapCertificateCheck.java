package exactrl.check;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapChecker;
import exactrl.io.Node;
import exactrl.io.UgapCertificateFile;
import java.util.List;

/** Verifies a stored proof or refutation of a bandit's uniform global attractor. */
final class UgapCertificateCheck {
  private static final List<String> VERDICTS = List.of("proved", "refuted");

  private UgapCertificateCheck() {}

  static List<Outcome> check(Node document) {
    UgapCertificateFile.requireVersion(document);
    UgapCertificate certificate;
    try {
      certificate = UgapCertificateFile.read(document);
    } catch (InvalidInputException damage) {
      // A certificate that has lost a row or a point is one that fails, like one without a leaf.
      return List.of(
          Outcome.failed("a damaged certificate", damage.place() + ": " + damage.reason()));
    }
    return List.of(verify(certificate, document));
  }

  private static Outcome verify(UgapCertificate certificate, Node document) {
    Node verdict = document.get("verdict");
    if (!VERDICTS.contains(verdict.text())) {
      throw verdict.error(Names.unknown("verdict", verdict.text(), VERDICTS));
    }
    boolean claimsProof = verdict.text().equals("proved");
    String subject =
        certificate.model().name()
            + (claimsProof ? " has a" : " has no")
            + " uniform global attractor";
    if (claimsProof != certificate.proves()) {
      return Outcome.failed(subject, "verdict: the method shows the opposite");
    }
    return document
        .locate(() -> UgapChecker.check(certificate))
        .map(flaw -> Outcome.failed(subject, flaw.toString()))
        .orElse(Outcome.passed(subject));
  }
}
