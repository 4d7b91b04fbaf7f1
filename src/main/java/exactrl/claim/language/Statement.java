package exactrl.claim.language;

import exactrl.catalog.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * For all values of the variables, the hypotheses imply the conclusion. A text definition has the
 * same parts, and its conclusion is its value.
 *
 * @param abbreviations named expressions; each may use those before it
 * @param hypotheses read in order, so that one can guard the next
 */
public record Statement(
    Map<String, Sort> variables,
    Map<String, String> abbreviations,
    List<String> hypotheses,
    String conclusion) {
  /** The keys under which a file holds the parts. They name the place of an error. */
  public record Keys(String variables, String hypotheses, String conclusion) {
    public static final Keys CLAIM = new Keys("forall", "assume", "show");
    public static final Keys DEFINITION = new Keys("args", "requires", "value");

    public String hypothesis(int position) {
      return hypotheses + "[" + position + "]";
    }
  }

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

  /** The kinds of index, other than states, whose number a variable gives. */
  Set<Type> indices() {
    Set<Type> indices = EnumSet.noneOf(Type.class);
    if (declares(Sort.ARMS)) {
      indices.add(Type.ARM);
    }
    if (declares(Sort.ACTIONS)) {
      indices.add(Type.ACTION);
    }
    return indices;
  }

  public boolean declares(Sort sort) {
    return variables.containsValue(sort);
  }
}
