package exactrl.claim;

import exactrl.InvalidInputException;
import exactrl.cases.DomainCases;
import exactrl.cases.Profile;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Type;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import exactrl.claim.language.TypedStatement;
import exactrl.define.TextDefinition;
import exactrl.expression.Binder;
import exactrl.expression.Expression;
import exactrl.expression.Expression.Abbreviation;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Binding;
import exactrl.expression.Expression.Entry;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expression.Literal;
import exactrl.expression.Expression.Local;
import exactrl.expression.Expression.Variable;
import exactrl.expression.Expressions;
import java.util.Set;

/**
 * Refuses a text definition that no arguments satisfy. The solver sees only small sizes, so it is
 * asked only where those decide: 0 ≤ x[i] ≤ 1 with a sum of 50 needs 50 states, and is not empty.
 */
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
    boolean hasSizes = !Set.of(Sort.SCALAR, Sort.BOOLEAN).containsAll(whole.sorts());
    if (hasSizes && !typed.conditions().stream().allMatch(each -> survivesCutting(each.test()))) {
      return definition;
    }
    // Counts and sizes are tried to just past the whole numbers that the requirements mention.
    int most =
        typed.conditions().stream()
            .flatMap(condition -> Expressions.nodes(condition.test()).stream())
            .filter(node -> node.type().isWhole())
            .flatMap(node -> Expressions.constant(node).stream())
            .mapToInt(number -> (int) number.toDouble() + 2)
            .reduce(Scope.DEFAULT.states(), Math::max);
    if (most > Scope.MAX_SIZE) {
      return definition;
    }
    Scope scope = new Scope(most, most, most, most, Scope.DEFAULT.history(), most);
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

  /**
   * Whether arguments that meet a condition still do when they are cut down to their first states,
   * and to counts just past the numbers that it mentions.
   */
  private static boolean survivesCutting(Expression condition) {
    if (condition instanceof Binding all && all.binder() == Binder.FORALL) {
      return all.extent().equals(new Extent(Type.STATE)) && survivesCutting(all.body());
    }
    return isUnchangedByCutting(condition);
  }

  private static boolean isUnchangedByCutting(Expression node) {
    if (node instanceof Entry entry) {
      return (entry.array() instanceof Variable || isUnchangedByCutting(entry.array()))
          && (entry.index() instanceof Local || entry.index() instanceof Literal);
    } else if (node instanceof Binary compared && compared.left().type().isWhole()) {
      return node.type() == Type.FLAG
          && node.parts().stream().anyMatch(Literal.class::isInstance)
          && node.parts().stream()
              .allMatch(n -> n instanceof Literal || n instanceof Variable || n instanceof Extent);
    }
    // A loop has a whole number among its parts, and an abbreviation has no parts to look at.
    return (node.type() == Type.SCALAR || node.type() == Type.FLAG)
        && !(node instanceof Abbreviation)
        && node.parts().stream().allMatch(EmptyDomain::isUnchangedByCutting);
  }

  private static boolean isVacuous(Falsifier falsifier, Claim claim) {
    try {
      return falsifier.settle(claim).verdict() == Verdict.VACUOUS;
    } catch (InvalidInputException tooLargeForAClaim) {
      return false;
    }
  }
}
