package exactrl.claim.language;

import exactrl.Names;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.claim.grammar.FormulaParser.ArgumentContext;
import exactrl.claim.grammar.FormulaParser.CallContext;
import exactrl.field.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Compiles calls of the catalogue's definitions, and of the {@link Helpers}. */
final class Calls<T> {
  private final Compiler<T> compiler;
  private final Field<T> field;
  private final Map<String, Definition> functions = new LinkedHashMap<>();

  Calls(Compiler<T> compiler, Field<T> field, Catalog catalog) {
    this.compiler = compiler;
    this.field = field;
    Helpers.ALL.forEach(helper -> functions.put(helper.name(), helper));
    catalog.definitions().forEach(definition -> functions.put(definition.name(), definition));
  }

  Code<T> compile(CallContext call) {
    Definition definition = find(call);
    if (Binders.NAMES.contains(definition.name()) && call.argument().size() == 1) {
      String name = definition.name();
      throw Source.error(call, "write " + name + "(a, b), or " + name + "(x -> ...)");
    }
    Map<String, Code<T>> given = arguments(call, definition);
    Sort result = Sort.of(definition.result());
    if (!compiler.symbols().has(result)) {
      throw Source.error(call, Symbols.lacking(result));
    }
    Shape largest = compiler.symbols().largest();
    compiler.symbols().charge(largest.states() + largest.range(Sort.JOINT_STATE));
    List<String> names = List.copyOf(given.keySet());
    Function<Frame<T>, List<Value<T>>> values = values(List.copyOf(given.values()));
    Code<T> code =
        new Code<>(
            result, frame -> definition.apply(Arguments.of(field, names, values.apply(frame))));
    return Helpers.ALL.contains(definition) ? code : compiler.traced(call, code);
  }

  private Definition find(CallContext call) {
    String name = call.NAME().getText();
    Definition definition = functions.get(name);
    if (definition != null) {
      return definition;
    }
    if (Binders.NAMES.contains(name)) {
      throw Source.error(call, "write " + name + "(x -> ...)");
    }
    List<String> known = new ArrayList<>(functions.keySet());
    Binders.NAMES.stream().filter(binder -> !known.contains(binder)).forEach(known::add);
    throw Source.error(call, Names.unknown("function", name, known));
  }

  private Map<String, Code<T>> arguments(CallContext call, Definition definition) {
    List<Parameter> parameters =
        definition.parameters().stream().filter(p -> !p.equals(Helpers.STATES)).toList();
    List<String> names = parameters.stream().map(Parameter::name).toList();
    String usage =
        parameters.stream()
            .map(p -> p.required() ? p.name() : "[" + p.name() + "]")
            .collect(Collectors.joining(", ", definition.name() + "(", ")"));
    long needed = parameters.stream().filter(Parameter::required).count();
    if (call.argument().size() < needed || call.argument().size() > parameters.size()) {
      throw Source.error(call, "wrong number of arguments; the call is " + usage);
    }
    Map<String, Code<T>> given = new LinkedHashMap<>();
    for (ArgumentContext argument : call.argument()) {
      String name = argument.NAME() == null ? names.get(given.size()) : argument.NAME().getText();
      if (!names.contains(name)) {
        throw Source.error(argument, Names.unknown("parameter", name, names));
      }
      Type type = parameters.get(names.indexOf(name)).type();
      if (given.put(name, argument(argument, type, parameters.size() == 1)) != null) {
        throw Source.error(argument, Names.quote(name) + " is given twice; the call is " + usage);
      }
    }
    for (Parameter parameter : parameters) {
      if (parameter.required() && !given.containsKey(parameter.name())) {
        throw Source.error(call, "'" + parameter.name() + "' is missing; the call is " + usage);
      }
    }
    if (definition.parameters().contains(Helpers.STATES)) {
      given.put(
          Helpers.STATES.name(),
          new Code<>(Sort.COUNT, frame -> new Value.Whole<>(frame.shape.states())));
    }
    return given;
  }

  private Code<T> argument(ArgumentContext argument, Type type, boolean alone) {
    Sort wanted = Sort.of(type);
    if (wanted == Sort.WORD) {
      return Code.constant(wanted, new Value.Word<>(argument.expression().getText()));
    }
    if (wanted == Sort.COUNT) {
      // A count that is passed to a definition is most often its number of steps.
      compiler.symbols().charge(Syntax.magnitude(argument.expression()));
    }
    if (!wanted.isVector() && wanted != Sort.MATRIX) {
      return compiler.expect(argument.expression(), wanted);
    }
    // A lone array, as in IsDist or stochastic, has no other argument whose size it must match.
    Code<T> code = compiler.visit(argument.expression());
    Sort larger = wanted == Sort.MATRIX ? Sort.POLICY : Sort.JOINT_VECTOR;
    return alone && code.sort() == larger
        ? code
        : compiler.convert(argument.expression(), code, wanted);
  }

  /** Builds the immutable list directly for the common lengths: a copy would cost a third more. */
  private Function<Frame<T>, List<Value<T>>> values(List<Code<T>> codes) {
    if (codes.size() == 1) {
      Code<T> only = codes.get(0);
      return frame -> List.of(only.value(frame));
    }
    if (codes.size() == 4) {
      Code<T> a = codes.get(0);
      Code<T> b = codes.get(1);
      Code<T> c = codes.get(2);
      Code<T> d = codes.get(3);
      return frame -> List.of(a.value(frame), b.value(frame), c.value(frame), d.value(frame));
    }
    return frame -> {
      List<Value<T>> values = new ArrayList<>(codes.size());
      for (Code<T> code : codes) {
        values.add(code.value(frame));
      }
      return values;
    };
  }
}
