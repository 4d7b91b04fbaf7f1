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

/**
 * One core of a file: a definition whose domain is its :pre, or the construct that prevents that.
 */
public sealed interface FpCore {
  /** Its :name, its identifier, or else its place. */
  String name();

  record Supported(String name, Definition definition) implements FpCore {}

  record Unsupported(String name, String reason) implements FpCore {}

  /**
   * The cores of a text.
   *
   * @param file names the text in messages
   * @throws InvalidInputException if it is not well-formed FPCore
   */
  static List<FpCore> parse(String file, String text) {
    List<FpCore> cores = Datum.parse(file, text).stream().map(FpCore::of).toList();
    if (cores.isEmpty()) {
      throw new InvalidInputException(file, "holds no FPCore");
    }
    return cores;
  }

  private static FpCore of(Datum core) {
    List<Datum> items = core.items();
    int start = items.size() > 1 && !items.get(1).isList() ? 2 : 1;
    if (!core.head().equals("FPCore") || items.size() < start + 2) {
      throw core.error("expected (FPCore (arguments) :property value ... expression)");
    }
    Map<String, Datum> properties =
        Validator.properties(items.subList(start + 1, items.size() - 1));
    String name =
        Optional.ofNullable(properties.get(":name"))
            .map(given -> given.toString().replaceAll("^\"|\"$|\\\\(.)", "$1"))
            .orElse(start == 2 ? items.get(1).text() : core.place());
    try {
      Validator.requireDoubles(properties);
      return new Supported(
          name,
          definition(
              name, items.get(start), Optional.ofNullable(properties.get(":pre")), core.last()));
    } catch (Validator.Unsupported e) {
      return new Unsupported(name, String.valueOf(e.getMessage()));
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
