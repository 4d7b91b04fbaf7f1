package exactrl.lean;

import static exactrl.lean.Syntax.apply;

import exactrl.Names;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Values;
import exactrl.claim.language.TypedStatement;
import exactrl.define.TextDefinition;
import exactrl.expression.Expression;
import exactrl.expression.Expression.Abbreviation;
import exactrl.expression.Expression.Assignment;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Binding;
import exactrl.expression.Expression.Call;
import exactrl.expression.Expression.Conditional;
import exactrl.expression.Expression.Conversion;
import exactrl.expression.Expression.Entry;
import exactrl.expression.Expression.Extent;
import exactrl.expression.Expression.Fold;
import exactrl.expression.Expression.Literal;
import exactrl.expression.Expression.Local;
import exactrl.expression.Expression.Member;
import exactrl.expression.Expression.Negation;
import exactrl.expression.Expression.Variable;
import exactrl.expression.Expression.With;
import exactrl.expression.Operator;
import exactrl.lean.Needs.Partial;
import exactrl.lean.Numbers.Sizes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Translates the trees of one statement into Lean terms, each of which can stand as an argument. A
 * truth value is a Prop, and a Bool while it is stored or passed. Beside each term it collects the
 * {@link Needs}.
 */
final class Translator implements Expression.Visitor<String> {
  private static final Sizes SIZES = Sizes.VARIABLE;

  private final Callees callees;
  private final Numbers numbers;
  private final List<Parameter> parameters;
  private final Consumer<Call> stabilities;
  private final Loops loops;
  private final Set<String> outerNames = new HashSet<>();
  private final Map<String, Partial> abbreviations = new LinkedHashMap<>();
  private final Needs needs = new Needs();

  /**
   * @param stabilities is told of each call of IsStableOnTangent, which needs a certificate
   */
  Translator(
      Callees callees,
      List<Parameter> parameters,
      TypedStatement trees,
      Consumer<Call> stabilities) {
    this.callees = callees;
    this.numbers = callees.numbers();
    this.parameters = parameters;
    this.stabilities = stabilities;
    this.loops = new Loops(this, needs, numbers);
    trees.called().forEach(callees::requireKnown);
    parameters.forEach(parameter -> outerNames.add(parameter.name()));
    trees
        .nodes()
        .filter(Abbreviation.class::isInstance)
        .forEach(node -> outerNames.add(((Abbreviation) node).name()));
  }

  Partial partial(Expression node) {
    return needs.apart(() -> term(node));
  }

  /** That a condition has a value, and then that it holds. */
  List<String> hypothesis(Expression condition) {
    Partial test = partial(condition);
    return Stream.concat(test.needs().stream(), Stream.of(test.term())).toList();
  }

  /** A body, after the abbreviations that have been met. */
  String withNames(String body) {
    StringBuilder text = new StringBuilder();
    abbreviations.forEach(
        (name, meaning) ->
            text.append("let " + Syntax.userName(name) + " := " + meaning.term() + "\n  "));
    return text + body;
  }

  /** The kinds of index of which the terms so far need at least one. */
  Set<Type> inhabited() {
    return needs.inhabited();
  }

  String term(Expression node) {
    return node.accept(this);
  }

  private String stored(Expression node) {
    return node.type() == Type.FLAG ? apply("decide", term(node)) : term(node);
  }

  /** The needs of an abbreviation are copied under binders, so a local may hide no outer name. */
  String name(Local local) {
    String name = local.name();
    while (outerNames.contains(name)) {
      name += "_" + local.number();
    }
    return Syntax.userName(name);
  }

  /** The lets for some assignments, each of which sees those before it. */
  String assign(List<Assignment> assignments) {
    StringBuilder lets = new StringBuilder();
    for (Assignment assignment : assignments) {
      Partial value = needs.apart(() -> stored(assignment.value()));
      needs.addUnder(lets.toString(), value.needs());
      lets.append("let " + name(assignment.target()) + " := " + value.term() + "; ");
    }
    return lets.toString();
  }

  // Leaves

  @Override
  public String literal(Literal node) {
    if (node.type() == Type.FLAG) {
      return node.spelling().equals("true") ? "True" : "False";
    }
    return node.type().isWhole()
        ? asIndex(natural(node), node.type())
        : numbers.literal(node.value(), node.type(), SIZES);
  }

  @Override
  public String extent(Extent node) {
    return node.index() == Type.JOINT_STATE ? "(n ^ N)" : SIZES.of(node.index());
  }

  @Override
  public String variable(Variable node) {
    return Signatures.size(parameters.get(node.position()), SIZES)
        .orElseGet(() -> read(Syntax.userName(node.name()), node.type()));
  }

  @Override
  public String abbreviation(Abbreviation node) {
    Partial meaning = abbreviations.get(node.name());
    if (meaning == null) {
      meaning = needs.apart(() -> stored(node.meaning()));
      abbreviations.put(node.name(), meaning);
    }
    meaning.needs().forEach(needs::add);
    return read(Syntax.userName(node.name()), node.type());
  }

  @Override
  public String local(Local node) {
    return read(name(node), node.type());
  }

  private static String read(String stored, Type type) {
    return type == Type.FLAG ? "(" + stored + " = true)" : stored;
  }

  // Whole numbers

  @Override
  public String conversion(Conversion node) {
    if (!node.operand().type().isWhole()) {
      throw Refusal.of(node.operand().type().description());
    }
    String number = natural(node.operand());
    return node.type() == Type.SCALAR ? numbers.ofNat(number) : asIndex(number, node.type());
  }

  /** Any whole number as a Nat. It need not be in the range of its type, as in x == 5. */
  private String natural(Expression node) {
    if (node instanceof Literal literal) {
      return "(" + Values.content(literal.value()) + " : Nat)";
    } else if (node instanceof Conversion conversion && conversion.operand().type().isWhole()) {
      return natural(conversion.operand());
    }
    return node.type() == Type.COUNT ? term(node) : apply("Fin.val", term(node));
  }

  private String asIndex(String number, Type type) {
    if (type == Type.COUNT) {
      return number;
    }
    needs.addInhabited(type);
    needs.add("(" + number + " < " + SIZES.of(type) + ")");
    return apply("Fin.ofNat", SIZES.of(type), number);
  }

  /** Arithmetic on counts can pass through negative numbers. */
  private String integer(Expression node) {
    return node instanceof Binary both
        ? "(" + integer(both.left()) + sign(both.operator()) + integer(both.right()) + ")"
        : apply("Int.ofNat", term(node));
  }

  // Operators

  @Override
  public String negation(Negation node) {
    String operand = term(node.operand());
    return node.type() == Type.FLAG
        ? "(¬ " + operand + ")"
        : numbers.entrywise(node.type(), SIZES, at -> "(-" + at.apply(operand) + ")");
  }

  @Override
  public String binary(Binary node) {
    if (node.left().type() == Type.COMPOUND || node.right().type() == Type.COMPOUND) {
      throw Refusal.of(Type.COMPOUND.description());
    } else if (node.type() == Type.COUNT) {
      String value = integer(node);
      needs.add("(0 ≤ " + value + ")");
      return apply("Int.toNat", value);
    } else if (node.operator().isComparison()) {
      return comparison(node);
    }
    return node.type() == Type.FLAG ? connective(node) : arithmetic(node);
  }

  private String comparison(Binary node) {
    Type type = node.left().type();
    String left = type.isWhole() ? natural(node.left()) : term(node.left());
    String right = type.isWhole() ? natural(node.right()) : term(node.right());
    return switch (node.operator()) {
      case EQUAL -> numbers.equal(left, right, type, SIZES);
      case UNEQUAL -> "(¬ " + numbers.equal(left, right, type, SIZES) + ")";
      default -> "(" + left + sign(node.operator()) + right + ")";
    };
  }

  /** The right side is evaluated only if it matters. */
  private String connective(Binary node) {
    String left = term(node.left());
    Partial right = partial(node.right());
    needs.addUnder(
        switch (node.operator()) {
          case IFF -> "";
          case OR -> "¬ " + left + " → ";
          default -> left + " → ";
        },
        right.needs());
    return "(" + left + sign(node.operator()) + right.term() + ")";
  }

  private String arithmetic(Binary node) {
    String left = term(node.left());
    String right = term(node.right());
    boolean leftIsArray = node.left().type() != Type.SCALAR;
    boolean rightIsArray = node.right().type() != Type.SCALAR;
    if (node.operator() == Operator.TIMES && leftIsArray && rightIsArray) {
      String product = numbers.library + "vecMul";
      return node.type() == Type.VECTOR
          ? apply(product, left, right)
          : "(fun (i : Fin n) => " + apply(product, apply(left, "i"), right) + ")";
    }
    return numbers.entrywise(
        node.type(),
        SIZES,
        at -> {
          String a = leftIsArray ? at.apply(left) : left;
          String b = rightIsArray ? at.apply(right) : right;
          return node.operator() == Operator.DIVIDE && numbers == Numbers.DOUBLE
              ? apply("Double.divide", a, b)
              : "(" + a + sign(node.operator()) + b + ")";
        });
  }

  private static String sign(Operator operator) {
    return switch (operator) {
      case IFF -> " ↔ ";
      case IMPLIES -> " → ";
      case OR -> " ∨ ";
      case AND -> " ∧ ";
      case LESS -> " < ";
      case AT_MOST -> " ≤ ";
      case EQUAL -> " = ";
      case UNEQUAL -> " ≠ ";
      case AT_LEAST -> " ≥ ";
      case GREATER -> " > ";
      case PLUS -> " + ";
      case MINUS -> " - ";
      case TIMES -> " * ";
      case DIVIDE -> " / ";
    };
  }

  @Override
  public String conditional(Conditional node) {
    if (node.type() == Type.COMPOUND) {
      throw Refusal.of(Type.COMPOUND.description());
    }
    String test = term(node.test());
    Partial yes = partial(node.yes());
    Partial no = partial(node.no());
    needs.addUnder(test + " → ", yes.needs());
    needs.addUnder("¬ " + test + " → ", no.needs());
    return numbers.entrywise(
        node.type(),
        SIZES,
        at ->
            "(if " + test + " then " + at.apply(yes.term()) + " else " + at.apply(no.term()) + ")");
  }

  // Names, loops and calls

  @Override
  public String binding(Binding node) {
    return loops.binding(node);
  }

  @Override
  public String fold(Fold node) {
    return node.start().size() == 1 ? read(loops.fold(node), node.type()) : loops.fold(node);
  }

  @Override
  public String member(Member node) {
    Expression whole = node.whole() instanceof Abbreviation named ? named.meaning() : node.whole();
    if (!(whole instanceof Fold fold) || node.type() == Type.COMPOUND) {
      throw Refusal.of("a member of " + Type.COMPOUND.description());
    }
    return read(Loops.member(term(node.whole()), fold, node.name()), node.type());
  }

  @Override
  public String with(With node) {
    String lets = assign(node.names());
    Partial body = partial(node.body());
    needs.addUnder(lets, body.needs());
    return "(" + lets + body.term() + ")";
  }

  @Override
  public String call(Call node) {
    Definition definition = node.definition();
    Map<String, String> arguments = new HashMap<>();
    for (int i = 0; i < node.names().size(); i++) {
      arguments.put(node.names().get(i), stored(node.parts().get(i)));
    }
    if (TextDefinition.of(definition).isPresent()
        && node.parts().size() == 1
        && node.parts().get(0).type() != definition.parameters().get(0).type()) {
      throw Refusal.of("a call of " + Names.quote(definition.name()) + " at other sizes");
    } else if (callees.needsCertificate(definition)) {
      stabilities.accept(node);
    }
    Callees.Use use = callees.call(definition, arguments, SIZES);
    use.domain().ifPresent(needs::add);
    use.inhabited().forEach(needs::addInhabited);
    return use.term();
  }

  @Override
  public String entry(Entry node) {
    if (node.array().type() == Type.COMPOUND) {
      throw Refusal.of("an entry of " + Type.COMPOUND.description());
    }
    return apply(term(node.array()), term(node.index()));
  }
}
