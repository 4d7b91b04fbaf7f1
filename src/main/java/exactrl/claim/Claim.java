package exactrl.claim;

import exactrl.catalog.Definition;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A statement to settle.
 *
 * @param about what it says, or why it fails, in words; may be empty
 * @param definitions those that it brings along, beside the catalogue's
 * @param inDoubles whether it speaks of floating point, and not of the reals
 */
public record Claim(
    String name,
    String about,
    Statement statement,
    Scope scope,
    boolean inDoubles,
    Expectation expectation,
    List<Definition> definitions) {

  /** What the author expects. {@code HOLDS} is met by a proof, and by a search in vain. */
  public enum Expectation {
    HOLDS,
    PROVED,
    REFUTED,
    VACUOUS
  }

  public Claim {
    definitions = List.copyOf(definitions);
  }

  /** A claim that calls only the catalogue's definitions. */
  public Claim(
      String name,
      String about,
      Statement statement,
      Scope scope,
      boolean inDoubles,
      Expectation expectation) {
    this(name, about, statement, scope, inDoubles, expectation, List.of());
  }

  /** The same claim, which can call these definitions whatever the catalogue has. */
  public Claim using(List<Definition> own) {
    return new Claim(name, about, statement, scope, inDoubles, expectation, own);
  }

  /** Starts a claim about the reals that is expected to hold in the default scope. */
  public static Builder named(String name) {
    return new Builder(name);
  }

  public Claim within(Scope other) {
    return new Claim(name, about, statement, other, inDoubles, expectation, definitions);
  }

  /** The same statement, about doubles or about the reals. */
  public Claim aboutDoubles(boolean doubles) {
    return new Claim(name, about, statement, scope, doubles, expectation, definitions);
  }

  Claim without(int hypothesis) {
    return new Claim(
        name,
        about,
        statement.without(hypothesis),
        scope,
        inDoubles,
        Expectation.REFUTED,
        definitions);
  }

  /** Writes a claim in the order of a file. */
  public static final class Builder {
    private final String name;
    private final Map<String, Sort> variables = new LinkedHashMap<>();
    private final Map<String, String> abbreviations = new LinkedHashMap<>();
    private final List<String> hypotheses = new ArrayList<>();

    private Builder(String name) {
      this.name = name;
    }

    public Builder forall(Sort sort, String... names) {
      List.of(names).forEach(variable -> variables.put(variable, sort));
      return this;
    }

    public Builder let(String abbreviation, String expression) {
      abbreviations.put(abbreviation, expression);
      return this;
    }

    public Builder assume(String... more) {
      hypotheses.addAll(List.of(more));
      return this;
    }

    public Claim show(String conclusion) {
      Statement statement = new Statement(variables, abbreviations, hypotheses, conclusion);
      return new Claim(name, "", statement, Scope.DEFAULT, false, Expectation.HOLDS);
    }
  }
}
