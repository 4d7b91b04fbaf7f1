package exactrl.check;

import exactrl.io.Node;
import java.util.List;

@SuppressWarnings("DoNotCallSuggester")
final class ClaimsCheck {
  private ClaimsCheck() {}

  static List<Outcome> claims(Node document) {
    throw document.error("this kind cannot be checked yet");
  }

  static List<Outcome> counterexample(Node document) {
    throw document.error("this kind cannot be checked yet");
  }
}
