package exactrl.check;

import exactrl.Hint;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.analysis.index.Priority;
import exactrl.certificate.Convergence;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapChecker;
import exactrl.io.UgapCertificateFile;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Numerals;
import exactrl.report.text.ClassesText;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Verifies a stored proof or refutation of a bandit's uniform global attractor. */
final class UgapCertificateCheck {
  private static final List<String> VERDICTS = List.of("proved", "refuted");

  private UgapCertificateCheck() {}

  static List<Outcome> check(Node document, Optional<ModelMatch> model) {
    UgapCertificateFile.requireVersion(document);
    UgapCertificate certificate;
    try {
      certificate = UgapCertificateFile.read(document);
    } catch (InvalidInputException damage) {
      // A certificate with a missing part fails the check; it is not bad input.
      return List.of(
          Outcome.of(
              "a damaged certificate",
              new Certified("", new JsonObject().put("subject", "ugap")),
              Optional.of(damage.message(Hint::advice))));
    }
    Outcome outcome = verify(certificate, document);
    return List.of(
        ModelMatch.judge(outcome, model, match -> match.difference(certificate.model())));
  }

  private static String speed(Convergence bound) {
    return String.format(
        Locale.ROOT,
        "; every orbit is within %s of it from step %,d on",
        Numerals.compact(bound.epsilon()),
        bound.steps());
  }

  private static Outcome verify(UgapCertificate certificate, Node document) {
    Node verdict = document.get("verdict");
    if (!VERDICTS.contains(verdict.text())) {
      throw verdict.error(Names.unknown("verdict", verdict.text(), VERDICTS));
    }
    boolean claimsProof = verdict.text().equals("proved");
    Bandit bandit = certificate.model();
    List<Integer> order =
        bandit.priority().isPresent() ? Priority.choose(bandit, true).order() : List.of();
    Optional<Convergence> bound = certificate.convergence().filter(stated -> claimsProof);
    String statement =
        bandit.name()
            + (claimsProof ? " has a" : " has no")
            + " uniform global attractor, with "
            + Text.count(bandit.states(), "state")
            + ClassesText.phrase(bandit.classes())
            + ", alpha "
            + Text.of(bandit.alpha())
            + bandit.priority().map(given -> " and priority " + Text.of(given)).orElse("")
            + " (serves "
            + Text.of(order)
            + ")"
            + bound.map(UgapCertificateCheck::speed).orElse("");
    JsonObject terms =
        new JsonObject()
            .put("subject", "ugap")
            .put("name", bandit.name())
            .put("states", bandit.states())
            .putAll(ClassesText.json(bandit.classes()))
            .put("alpha", bandit.alpha())
            .put("priority", bandit.priority())
            .put("priorityOrder", order)
            .put("method", UgapCertificateFile.method(certificate.evidence()))
            .put("convergence", bound.map(UgapCertificateFile::toJson));
    return Outcome.of(
        statement,
        new Certified(verdict.text(), terms),
        claimsProof == certificate.proves()
            ? document.locate(() -> UgapChecker.check(certificate)).map(UgapChecker.Flaw::toString)
            : Optional.of("verdict: the method shows the opposite"));
  }
}
