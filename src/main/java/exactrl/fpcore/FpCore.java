package exactrl.fpcore;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One core of a file: a definition whose domain is its :pre, or what prevents that. */
public sealed interface FpCore {
  /** Its :name, its identifier, or else its place. */
  String name();

  record Supported(String name, Definition definition) implements FpCore {}

  /** One that uses a construct which has no meaning here. The reason names it. */
  record Unsupported(String name, String reason) implements FpCore {}

  /** One that is not well-formed. The error names the line. */
  record Invalid(String name, InvalidInputException error) implements FpCore {}

  /**
   * The cores of a text. A mistake in one does not affect the others.
   *
   * @param file names the text in messages
   * @throws InvalidInputException if the text has no core at all
   */
  static List<FpCore> parse(String file, String text) {
    List<List<Datum>> stretches = Datum.tokensByCore(file, text);
    if (stretches.stream().noneMatch(Datum::opensCore)) {
      throw new InvalidInputException(file, "holds no FPCore");
    }
    List<FpCore> cores = new ArrayList<>();
    for (List<Datum> tokens : stretches) {
      try {
        Datum.parse(tokens).forEach(core -> cores.add(of(core)));
      } catch (InvalidInputException e) {
        cores.add(new Invalid(tokens.get(0).place(), e));
      }
    }
    return List.copyOf(cores);
  }

  private static FpCore of(Datum core) {
    List<Datum> items = core.items();
    int arguments = items.size() > 1 && !items.get(1).isList() ? 2 : 1;
    String name = core.place();
    try {
      if (!core.head().equals("FPCore") || items.size() < arguments + 2) {
        throw core.error("expected (FPCore (arguments) :property value ... expression)");
      }
      name = arguments == 2 ? items.get(1).text() : name;
      Map<String, Datum> properties =
          Validator.properties(items.subList(arguments + 1, items.size() - 1));
      name = Optional.ofNullable(properties.get(":name")).map(Datum::unquoted).orElse(name);
      Validator.requireDoubles(properties);
      Optional<Datum> pre = Optional.ofNullable(properties.get(":pre"));
      return new Supported(name, definition(name, items.get(arguments), pre, core.last()));
    } catch (Validator.Unsupported e) {
      return new Unsupported(name, String.valueOf(e.getMessage()));
    } catch (InvalidInputException e) {
      return new Invalid(name, e);
    }
  }

  private static Definition definition(
      String name, Datum arguments, Optional<Datum> pre, Datum body) {
    Map<String, Type> scope = new LinkedHashMap<>();
    for (Datum argument : arguments.list("a list of arguments")) {
      Datum plain = argument.head().equals("!") ? Validator.annotated(argument) : argument;
      if (plain.isList()) {
        throw new Validator.Unsupported("the array argument " + plain);
      } else if (scope.put(Validator.name(plain), Type.SCALAR) != null) {
        throw plain.error("there are two arguments named " + Names.quote(plain.text()));
      }
    }
    Definition definition =
        Definition.of(
            name,
            Validator.typeOf(body, scope),
            new Interpreter.Of(body),
            scope.keySet().stream()
                .map(each -> Parameter.required(each, Type.SCALAR))
                .toArray(Parameter[]::new));
    for (Datum condition : pre.map(FpCore::conjuncts).orElse(List.of())) {
      Validator.require(Type.FLAG, condition, scope);
      definition = definition.requiring(condition.toString(), new Interpreter.Of(condition));
    }
    return definition;
  }

  private static List<Datum> conjuncts(Datum condition) {
    if (!condition.head().equals("and")) {
      return List.of(condition);
    }
    List<Datum> all = new ArrayList<>();
    condition.operands().forEach(part -> all.addAll(conjuncts(part)));
    return all;
  }
}
