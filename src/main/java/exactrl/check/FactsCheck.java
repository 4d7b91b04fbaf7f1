package exactrl.check;

import exactrl.io.Node;
import java.util.List;

@SuppressWarnings("DoNotCallSuggester")
final class FactsCheck {
  private FactsCheck() {}

  static List<Outcome> check(Node document) {
    throw document.error("this kind cannot be checked yet");
  }
}
