package exactrl.claim.language;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * For all values of the variables, the hypotheses imply the conclusion.
 *
 * @param abbreviations named expressions; each may use those before it
 * @param hypotheses read in order, so that one can guard the next
 */
public record Statement(
    Map<String, Sort> variables,
    Map<String, String> abbreviations,
    List<String> hypotheses,
    String conclusion) {
  public Statement {
    variables = Collections.unmodifiableMap(new LinkedHashMap<>(variables));
    abbreviations = Collections.unmodifiableMap(new LinkedHashMap<>(abbreviations));
    hypotheses = List.copyOf(hypotheses);
  }

  /** The stronger statement that lacks one hypothesis. */
  public Statement without(int hypothesis) {
    List<String> rest = new ArrayList<>(hypotheses);
    rest.remove(hypothesis);
    return new Statement(variables, abbreviations, rest, conclusion);
  }

  public List<Sort> sorts() {
    return List.copyOf(variables.values());
  }

  public boolean declares(Sort sort) {
    return variables.containsValue(sort);
  }
}
