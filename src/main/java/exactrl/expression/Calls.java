package exactrl.expression;

import exactrl.Names;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.expression.Expression.Call;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expression.Literal;
import exactrl.expression.grammar.FormulaParser.ArgumentContext;
import exactrl.expression.grammar.FormulaParser.CallContext;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.ParserRuleContext;

/** Reads calls of the catalogue's definitions, and of the {@link Functions}. */
final class Calls {
  private final TypeChecker checker;
  private final Symbols symbols;

  Calls(TypeChecker checker, Symbols symbols) {
    this.checker = checker;
    this.symbols = symbols;
  }

  Expression read(CallContext call) {
    Definition definition = find(call);
    List<Parameter> parameters =
        definition.parameters().stream().filter(p -> !p.equals(Functions.STATES)).toList();
    List<String> names = parameters.stream().map(Parameter::name).toList();
    String usage =
        parameters.stream()
            .map(p -> p.required() ? p.name() : "[" + p.name() + "]")
            .collect(Collectors.joining(", ", "; the call is " + definition.name() + "(", ")"));
    long needed = parameters.stream().filter(Parameter::required).count();
    if (call.head.size() < needed || call.head.size() > parameters.size()) {
      throw Source.error(call, "wrong number of arguments" + usage);
    }
    Map<String, Expression> given = new LinkedHashMap<>();
    for (ArgumentContext argument : call.head) {
      String name = argument.NAME() == null ? names.get(given.size()) : argument.NAME().getText();
      if (argument.range != null) {
        throw Source.error(argument, "a range needs an arrow after it" + usage);
      } else if (!names.contains(name)) {
        throw Source.error(argument, Names.unknown("parameter", name, names));
      }
      Type type = parameters.get(names.indexOf(name)).type();
      if (given.put(name, argument(argument.value, type, parameters.size() == 1)) != null) {
        throw Source.error(argument, Names.quote(name) + " is given twice" + usage);
      }
    }
    for (Parameter parameter : parameters) {
      if (parameter.required() && !given.containsKey(parameter.name())) {
        throw Source.error(call, "'" + parameter.name() + "' is missing" + usage);
      }
    }
    if (definition.parameters().contains(Functions.STATES)) {
      given.put(Functions.STATES.name(), new Extent(Type.STATE));
    }
    return new Call(definition, List.copyOf(given.keySet()), List.copyOf(given.values()));
  }

  private Definition find(CallContext call) {
    String name = call.NAME().getText();
    symbols
        .whyForbidden(name)
        .ifPresent(
            reason -> {
              throw Source.error(call, reason);
            });
    Definition definition = symbols.functions().get(name);
    if (Binders.NAMES.contains(name) && definition == null) {
      throw Source.error(call, "write " + Binders.usage(name));
    } else if (definition == null) {
      Set<String> known = new LinkedHashSet<>(symbols.functions().keySet());
      known.addAll(Binders.NAMES);
      throw Source.error(call, Names.unknown("function", name, known));
    } else if (Binders.NAMES.contains(name)
        && Functions.ALL.contains(definition)
        && call.head.size() == 1) {
      throw Source.error(call, "write " + name + "(a, b), or " + Binders.usage(name));
    }
    return definition;
  }

  private Expression argument(ParserRuleContext text, Type wanted, boolean alone) {
    if (wanted == Type.WORD) {
      return new Literal(new Value.Word<>(text.getText()), wanted, text.getText());
    } else if (!alone || !Operators.isArray(wanted)) {
      return checker.expect(text, wanted);
    }
    // A lone array, as in IsDist or stochastic, has no other argument whose size it must match.
    Expression array = checker.visit(text);
    Type larger = wanted == Type.MATRIX ? Type.POLICY : Type.JOINT_VECTOR;
    return array.type() == larger ? array : checker.convert(text, array, wanted);
  }
}
