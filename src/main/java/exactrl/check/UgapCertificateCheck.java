package exactrl.check;

import exactrl.io.Node;
import java.util.List;

@SuppressWarnings("DoNotCallSuggester")
final class UgapCertificateCheck {
  private UgapCertificateCheck() {}

  static List<Outcome> check(Node document) {
    throw document.error("this kind cannot be checked yet");
  }
}
