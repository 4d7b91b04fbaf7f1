package exactrl.expression;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Type;
import exactrl.expression.Expression.Assignment;
import exactrl.expression.Expression.Binding;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expression.Fold;
import exactrl.expression.Expression.Local;
import exactrl.expression.Expression.With;
import exactrl.expression.grammar.FormulaParser.ArgumentContext;
import exactrl.expression.grammar.FormulaParser.CallContext;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;

/** Reads the forms with an arrow: sum(x -> ...) and its kind, fold, and with. */
final class Binders {
  static final List<String> NAMES =
      Stream.concat(Stream.of(Binder.values()).map(Binder::keyword), Stream.of("fold", "with"))
          .toList();

  /** The ranges that have names, by the type of their index. */
  static final Map<Type, String> RANGES =
      new EnumMap<>(
          Map.of(
              Type.STATE,
              "states",
              Type.ARM,
              "arms",
              Type.ACTION,
              "actions",
              Type.JOINT_STATE,
              "jointStates"));

  private final TypeChecker checker;
  private final Symbols symbols;

  Binders(TypeChecker checker, Symbols symbols) {
    this.checker = checker;
    this.symbols = symbols;
  }

  /** How one of these forms is written. */
  static String usage(String name) {
    return switch (name) {
      case "fold" -> "fold(x, total = 0 -> total + ...)";
      case "with" -> "with(name = ... -> ...)";
      default -> name + "(x -> ...)";
    };
  }

  Expression read(CallContext form) {
    String name = form.NAME().getText();
    if (!NAMES.contains(name)) {
      throw Source.error(form, Names.unknown("binder", name, NAMES));
    }
    return symbols.nested(
        () ->
            switch (name) {
              case "fold" -> fold(form);
              case "with" -> with(form);
              default -> binding(Binder.valueOf(name.toUpperCase(Locale.ROOT)), form);
            });
  }

  private Expression binding(Binder binder, CallContext form) {
    if (form.head.size() != 1) {
      throw Source.error(
          form.arrow, "a binder takes one name, as in forall(x -> forall(y -> ...))");
    }
    Expression extent = extent(form.head.get(0));
    Local index = index(form, extent);
    ParserRuleContext text = onlyBody(form);
    Expression body =
        switch (binder) {
          case FORALL, EXISTS -> checker.expect(text, Type.FLAG);
          case MATRIX -> checker.expect(text, Type.VECTOR);
          case SUM -> summand(text);
          default -> checker.expect(text, Type.SCALAR);
        };
    boolean joint = index.type() == Type.JOINT_STATE;
    Type type =
        switch (binder) {
          case ARGMIN, ARGMAX -> index.type();
          case VECTOR -> joint ? Type.JOINT_VECTOR : Type.VECTOR;
          case MATRIX -> Type.MATRIX;
          default -> body.type();
        };
    if (binder == Binder.VECTOR && index.type() != Type.STATE && !joint) {
      throw Source.error(form.head.get(0).range, "a vector runs over states or jointStates");
    } else if (binder == Binder.MATRIX && index.type() != Type.STATE) {
      throw Source.error(form.head.get(0).range, "a matrix has a row for each state");
    }
    return new Binding(binder, index, extent, body, type);
  }

  private Expression summand(ParserRuleContext text) {
    Expression term = checker.visit(text);
    return term.type() == Type.VECTOR ? term : checker.convert(text, term, Type.SCALAR);
  }

  private Expression fold(CallContext form) {
    if (form.head.size() < 2) {
      throw misuse(form, form);
    }
    Expression extent = extent(form.head.get(0));
    Map<String, Local> carried = new LinkedHashMap<>();
    List<Assignment> start = new ArrayList<>();
    for (ArgumentContext first : form.head.subList(1, form.head.size())) {
      Assignment assignment = bind(form, first, checker::widened);
      if (carried.put(assignment.target().name(), assignment.target()) != null) {
        throw Source.error(first, Names.quote(assignment.target().name()) + " is given twice");
      }
      start.add(assignment);
    }
    Local index = index(form, extent);
    if (carried.containsKey(index.name())) {
      throw Source.error(form.head.get(0), Names.quote(index.name()) + " is given twice");
    }
    List<Assignment> step = new ArrayList<>();
    for (ArgumentContext next : form.body) {
      boolean bare =
          next.NAME() == null
              && start.size() == 1
              && next.equals(form.body.get(form.body.size() - 1));
      Local target =
          bare
              ? start.get(0).target()
              : next.NAME() == null ? null : carried.get(next.NAME().getText());
      step.add(
          target == null || next.range != null
              ? bind(form, next, checker::visit)
              : new Assignment(target, checker.expect(next.value, target.type())));
    }
    for (Local local : carried.values()) {
      if (step.stream().noneMatch(next -> next.target().equals(local))) {
        throw Source.error(
            form.arrow, "no step gives " + Names.quote(local.name()) + " its next value");
      }
    }
    return new Fold(index, extent, List.copyOf(start), List.copyOf(step));
  }

  private Expression with(CallContext form) {
    List<Assignment> names = new ArrayList<>();
    form.head.forEach(name -> names.add(bind(form, name, checker::visit)));
    Expression body = checker.visit(onlyBody(form));
    return new With(List.copyOf(names), body, body.type());
  }

  /** Reads "name = value", and brings the name into scope. */
  private Assignment bind(
      CallContext form, ArgumentContext part, Function<ParserRuleContext, Expression> reader) {
    if (part.NAME() == null || part.range != null) {
      throw misuse(form, part);
    }
    Expression value = reader.apply(part.value);
    return new Assignment(symbols.bind(part.NAME().getText(), value.type()), value);
  }

  /** Reads what follows "in": the name of a range, or a count. */
  private Expression extent(ArgumentContext head) {
    String range = head.range == null ? "states" : head.range.getText();
    for (Map.Entry<Type, String> known : RANGES.entrySet()) {
      if (known.getValue().equals(range)) {
        symbols
            .lacks(known.getKey())
            .ifPresent(
                missing -> {
                  throw Source.error(head, missing);
                });
        return new Extent(known.getKey());
      }
    }
    if (Source.isName(range) && !symbols.names().containsKey(range)) {
      throw Source.error(head.range, Names.unknown("range", range, RANGES.values()));
    }
    return checker.expect(head.range, Type.COUNT);
  }

  private Local index(CallContext form, Expression extent) {
    ArgumentContext head = form.head.get(0);
    if (head.NAME() != null || !Source.isName(head.value.getText())) {
      throw misuse(form, head);
    }
    return symbols.bind(
        head.value.getText(), extent instanceof Extent range ? range.index() : Type.COUNT);
  }

  private static ParserRuleContext onlyBody(CallContext form) {
    ArgumentContext body = form.body.get(0);
    if (form.body.size() > 1 || body.range != null) {
      throw misuse(form, body);
    } else if (body.NAME() != null) {
      throw Source.error(body, "write == to compare");
    }
    return body.value;
  }

  private static InvalidInputException misuse(CallContext form, ParserRuleContext part) {
    return Source.error(part, "write " + usage(form.NAME().getText()));
  }
}
