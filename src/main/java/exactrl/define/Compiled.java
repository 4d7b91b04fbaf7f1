package exactrl.define;

import exactrl.InvalidInputException;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Domain;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Type;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import exactrl.claim.language.TypedStatement;
import exactrl.expression.Expression;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expressions;
import exactrl.expression.Program;
import exactrl.expression.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The body of a text definition, with the text and the trees that it came from. */
final class Compiled extends Routine {
  private static final Set<Type> OVER_STATES =
      Set.of(Type.STATE, Type.JOINT_STATE, Type.JOINT_VECTOR, Type.POLICY, Type.HISTORY);

  private final TextDefinition source;
  private final TypedStatement typed;

  private Compiled(
      TextDefinition source, TypedStatement typed, Program program, List<Parameter> parameters) {
    super(program, 0, parameters, false);
    this.source = source;
    this.typed = typed;
  }

  static Optional<Compiled> of(Definition definition) {
    return definition.body() instanceof Compiled compiled
        ? Optional.of(compiled)
        : Optional.empty();
  }

  TextDefinition source() {
    return source;
  }

  TypedStatement typed() {
    return typed;
  }

  static Definition definition(
      TextDefinition source, Catalog catalog, Map<String, String> forbidden) {
    List<Parameter> parameters = new ArrayList<>();
    source.statement().variables().forEach((name, sort) -> parameters.add(parameter(name, sort)));
    TypedStatement typed =
        TypedStatement.ofDefinition(withConfigurations(source.statement()), catalog, forbidden);
    requireStates(typed, parameters);

    List<Expression> parts = new ArrayList<>(List.of(typed.conclusion()));
    typed.conditions().forEach(condition -> parts.add(condition.test()));
    boolean callsPartial =
        typed.called().stream().anyMatch(called -> !called.domain().requirements().isEmpty());
    if (callsPartial) {
      parts.add(Expressions.hasValue(typed.conclusion()));
    }
    Program program = Program.of(parts);
    Definition definition =
        Definition.of(
            source.name(),
            typed.conclusion().type(),
            new Compiled(source, typed, program, parameters),
            parameters.toArray(Parameter[]::new));
    List<Domain.Requirement> onSizes = new ArrayList<>();
    for (int i = 1; i < parts.size(); i++) {
      Routine test = new Routine(program, i, parameters, true);
      boolean written = i <= typed.conditions().size();
      String text = written ? parts.get(i).text() : "that its calls stay in their domains";
      definition = definition.requiring(text, test);
      if (written
          && typed.conditions().get(i - 1).reads().stream()
              .allMatch(v -> parameters.get(v).type().isWhole())) {
        onSizes.add(new Domain.Requirement(text, test));
      }
    }
    return onSizes.isEmpty() && !callsPartial
        ? definition
        : definition.drawnBy(
            new SizeDraw(
                parameters, new Domain(onSizes, Optional.empty()), SizeDraw.mentioned(typed)));
  }

  /** A count named like the number of states is that number. */
  private static Parameter parameter(String name, Sort sort) {
    return name.equals("states") && sort == Sort.COUNT
        ? sort.parameter(name).as(Role.STATES)
        : sort.parameter(name);
  }

  /** A parameter's type says only that a configuration is a vector; this requires the rest. */
  private static Statement withConfigurations(Statement statement) {
    List<String> requirements = new ArrayList<>(statement.hypotheses());
    statement
        .variables()
        .forEach(
            (name, sort) -> {
              if (sort == Sort.CONFIGURATION) {
                String arms =
                    List.copyOf(statement.variables().keySet())
                        .get(Math.max(0, statement.sorts().indexOf(Sort.ARMS)));
                requirements.add(
                    "IsDist(%1$s) and forall(x_ -> exists(k_ in %2$s + 1 -> %1$s[x_] * %2$s == k_))"
                        .formatted(name, arms));
              }
            });
    return new Statement(
        statement.variables(), statement.abbreviations(), requirements, statement.conclusion());
  }

  private static void requireStates(TypedStatement typed, List<Parameter> parameters) {
    boolean known =
        parameters.stream()
            .anyMatch(
                p -> p.role() == Role.STATES || p.type() == Type.VECTOR || p.type() == Type.MATRIX);
    boolean needed =
        parameters.stream().anyMatch(parameter -> OVER_STATES.contains(parameter.type()))
            || typed
                .nodes()
                .anyMatch(
                    node -> node instanceof Extent extent && OVER_STATES.contains(extent.index()));
    if (needed && !known) {
      throw new InvalidInputException(
          "args", "the number of states is not known; add a vector, a matrix or 'states: count'");
    }
  }
}
