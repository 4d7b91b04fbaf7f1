package exactrl.claim;

import exactrl.InvalidInputException;
import exactrl.cases.DomainCases;
import exactrl.cases.Profile;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.claim.language.Statement;
import exactrl.claim.language.TypedStatement;
import exactrl.define.TextDefinition;
import exactrl.expression.Expressions;

/** Refuses a text definition that no arguments satisfy. */
public final class EmptyDomain {
  private EmptyDomain() {}

  /**
   * Returns the definition, unless the solver shows that its domain is empty. The solver is asked
   * only if no generated case is inside. An error's place is the requirement that empties it.
   */
  public static Definition refuse(Definition definition) {
    if (definition.domain().requirements().isEmpty()
        || new DomainCases(definition, Profile.ANY, 0).findsAny()) {
      return definition;
    }
    Statement whole = TextDefinition.of(definition).orElseThrow().statement();
    TypedStatement typed = TextDefinition.trees(definition).orElseThrow();
    // Counts and sizes are tried to just past the whole numbers that the requirements mention.
    int most =
        typed.conditions().stream()
            .flatMap(condition -> Expressions.nodes(condition.test()).stream())
            .filter(node -> node.type().isWhole())
            .flatMap(node -> Expressions.constant(node).stream())
            .mapToInt(number -> (int) number.toDouble() + 1)
            .reduce(Scope.DEFAULT.states(), Math::max);
    if (most > Scope.MAX_SIZE) {
      return definition;
    }
    Scope scope = new Scope(most, Scope.DEFAULT.arms(), most, most, Scope.DEFAULT.history(), most);
    Falsifier falsifier =
        Falsifier.builder()
            .catalog(Catalog.standard().with(typed.called()))
            .necessity(false)
            .build();
    for (int i = 0; i < whole.hypotheses().size(); i++) {
      Statement first =
          new Statement(
              whole.variables(),
              whole.abbreviations(),
              whole.hypotheses().subList(0, i + 1),
              "true");
      if (isVacuous(
          falsifier,
          new Claim(definition.name(), "", first, scope, false, Claim.Expectation.VACUOUS))) {
        throw new InvalidInputException(
            Statement.Keys.DEFINITION.hypothesis(i),
            "the domain is empty: no arguments satisfy this"
                + (i > 0 ? " and the requirements before it" : ""));
      }
    }
    return definition;
  }

  private static boolean isVacuous(Falsifier falsifier, Claim claim) {
    try {
      return falsifier.settle(claim).verdict() == Verdict.VACUOUS;
    } catch (InvalidInputException tooLargeForAClaim) {
      return false;
    }
  }
}
