package exactrl.fpcore;

import exactrl.Names;
import exactrl.catalog.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks an expression's form, names and types before it is run, in branches not taken too. */
final class Validator {
  /** Valid FPCore that has no meaning here. The message names the construct. */
  static final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unsupported(String construct) {
      super(construct + " is not supported", null, false, false);
    }
  }

  private static final Set<String> CONSTANTS =
      Set.of(
          "E",
          "LOG2E",
          "LOG10E",
          "LN2",
          "LN10",
          "PI",
          "PI_2",
          "PI_4",
          "M_1_PI",
          "M_2_PI",
          "M_2_SQRTPI",
          "SQRT2",
          "SQRT1_2",
          "INFINITY",
          "NAN");

  private static final int MANY = Integer.MAX_VALUE;

  private Validator() {}

  /** {@link Type#SCALAR} or {@link Type#FLAG}. */
  static Type typeOf(Datum e, Map<String, Type> scope) {
    if (Literals.number(e).isPresent()) {
      return Type.SCALAR;
    } else if (!e.isList()) {
      return typeOfName(e, scope);
    }
    return switch (e.head()) {
      case "+", "*", "/", "fmin", "fmax" -> operation(e, scope, 2, 2, Type.SCALAR, Type.SCALAR);
      case "-" -> operation(e, scope, 1, 2, Type.SCALAR, Type.SCALAR);
      case "fabs", "sqrt", "exp", "log", "cast" ->
          operation(e, scope, 1, 1, Type.SCALAR, Type.SCALAR);
      case "<", ">", "<=", ">=", "==", "!=" -> operation(e, scope, 2, MANY, Type.SCALAR, Type.FLAG);
      case "and", "or" -> operation(e, scope, 0, MANY, Type.FLAG, Type.FLAG);
      case "not" -> operation(e, scope, 1, 1, Type.FLAG, Type.FLAG);
      case "if" -> {
        List<Datum> parts = operands(e, 3, 3);
        require(Type.FLAG, parts.get(0), scope);
        yield require(typeOf(parts.get(1), scope), parts.get(2), scope);
      }
      case "let", "let*" -> typeOf(e.last(), bind(operands(e, 2, 2).get(0), 2, e, scope));
      case "while", "while*" -> {
        List<Datum> parts = operands(e, 3, 3);
        Map<String, Type> inner = bind(parts.get(1), 3, e, scope);
        require(Type.FLAG, parts.get(0), inner);
        parts
            .get(1)
            .items()
            .forEach(each -> require(typeOf(each.items().get(0), inner), each.last(), inner));
        yield typeOf(e.last(), inner);
      }
      case "!" -> typeOf(annotated(e), scope);
      case "" -> throw e.error("expected an operation after '" + e.text() + "'");
      default -> throw new Unsupported(Names.quote(e.head()));
    };
  }

  static Type require(Type wanted, Datum e, Map<String, Type> scope) {
    if (typeOf(e, scope) != wanted) {
      throw e.error("expected " + wanted.description() + ", found " + Names.quote(e.toString()));
    }
    return wanted;
  }

  /** What (! :name value ... expression) is about. */
  static Datum annotated(Datum e) {
    List<Datum> parts = operands(e, 1, MANY);
    requireDoubles(properties(parts.subList(0, parts.size() - 1)));
    return e.last();
  }

  /** Pairs of a :name and a value. */
  static Map<String, Datum> properties(List<Datum> parts) {
    Map<String, Datum> properties = new HashMap<>();
    for (int i = 0; i < parts.size(); i += 2) {
      Datum name = parts.get(i);
      if (!name.text().startsWith(":") || i + 1 == parts.size()) {
        throw name.error("expected a :property and its value, and then one expression");
      } else if (properties.put(name.text(), parts.get(i + 1)) != null
          && name.text().matches(":pre(cision)?|:round")) {
        throw name.error(name.text() + " is given twice");
      }
    }
    return properties;
  }

  static void requireDoubles(Map<String, Datum> properties) {
    for (List<String> usual :
        List.of(List.of(":precision", "binary64"), List.of(":round", "nearestEven"))) {
      Datum given = properties.get(usual.get(0));
      if (given != null && !given.text().equals(usual.get(1))) {
        throw new Unsupported(Names.quote(usual.get(0) + " " + given));
      }
    }
  }

  static String name(Datum e) {
    if (e.isList() || e.text().startsWith("\"") || Literals.number(e).isPresent()) {
      throw e.error("expected a name, found " + Names.quote(e.toString()));
    }
    return e.text();
  }

  private static Type typeOfName(Datum e, Map<String, Type> scope) {
    Type known = scope.get(e.text());
    if (known != null) {
      return known;
    } else if (e.text().equals("TRUE") || e.text().equals("FALSE")) {
      return Type.FLAG;
    } else if (CONSTANTS.contains(e.text())) {
      throw new Unsupported("the constant " + e.text());
    }
    throw e.error(Names.unknown("name", e.text(), scope.keySet()));
  }

  private static Type operation(
      Datum e, Map<String, Type> scope, int fewest, int most, Type takes, Type gives) {
    operands(e, fewest, most).forEach(operand -> require(takes, operand, scope));
    return gives;
  }

  private static List<Datum> operands(Datum e, int fewest, int most) {
    int count = e.operands().size();
    if (count < fewest || count > most) {
      String wanted =
          fewest == most
              ? "" + fewest
              : most == MANY ? "at least " + fewest : fewest + " or " + most;
      throw e.error(Names.quote(e.head()) + " has " + count + " operands, expected " + wanted);
    }
    return e.operands();
  }

  /** The scope inside a let or a while. In the starred forms each binding sees those before it. */
  private static Map<String, Type> bind(
      Datum bindings, int length, Datum form, Map<String, Type> scope) {
    String shape = length == 2 ? "[name value]" : "[name start update]";
    Map<String, Type> inner = new HashMap<>(scope);
    for (Datum binding : bindings.list("a list of " + shape)) {
      if (binding.items().size() != length) {
        throw binding.error("expected " + shape);
      }
      inner.put(
          name(binding.items().get(0)),
          typeOf(binding.items().get(1), form.head().endsWith("*") ? inner : scope));
    }
    return inner;
  }
}
