package exactrl.claim.language;

import static exactrl.field.Fields.DOUBLE;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Shape;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.claim.language.Statement.Keys;
import exactrl.expression.Cost;
import exactrl.expression.Expression;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Conversion;
import exactrl.expression.Expression.Variable;
import exactrl.expression.Expressions;
import exactrl.expression.Operator;
import exactrl.expression.Program;
import exactrl.expression.Symbols;
import exactrl.field.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement whose texts have been read into trees. It is compiled when it is first evaluated. */
public final class TypedStatement {
  /** Variables, and also abbreviations and hypotheses, in one statement. */
  public static final int MAX_PARTS = 32;

  /** Operations in one expression at the largest sizes, with abbreviations written out. */
  public static final long MAX_WORK = 1_000_000;

  /** One of the parts that "and" joins in a hypothesis, and the variables that it reads. */
  public record Condition(Expression test, BitSet reads) {}

  /** A condition "variable == value", for a variable that takes any reals. */
  record Equation(int variable, Expression value) {}

  private final Statement statement;
  private final Symbols symbols;
  private final Optional<Cost> cost;
  private final List<Expression> trees = new ArrayList<>();
  private final List<Condition> conditions = new ArrayList<>();
  private final List<Equation> equations = new ArrayList<>();

  private final Expression conclusion;
  private final List<BigRational> constants;
  private @Nullable Program program;

  /**
   * Checks a claim's statement, and the work that it takes at the largest sizes. An error's place
   * is "forall.NAME", "let.NAME", "assume[I]" or "show".
   */
  public TypedStatement(Statement statement, Catalog catalog, Shape largest) {
    this(statement, new Symbols(catalog, statement.indices()), Optional.of(new Cost(largest)));
  }

  /**
   * Checks a definition, whose value has any type, and whose work is limited as it runs.
   *
   * @param forbidden names that it may not call, each with the reason
   */
  public static TypedStatement ofDefinition(
      Statement statement, Catalog catalog, Map<String, String> forbidden) {
    Symbols symbols = new Symbols(catalog, statement.indices());
    forbidden.forEach(symbols::forbid);
    return new TypedStatement(statement, symbols, Optional.empty());
  }

  private TypedStatement(Statement statement, Symbols symbols, Optional<Cost> cost) {
    Keys keys = cost.isPresent() ? Keys.CLAIM : Keys.DEFINITION;
    Limits.require(
        keys.variables(), "the number of variables", statement.variables().size(), MAX_PARTS);
    Limits.require("let", "the number of names", statement.abbreviations().size(), MAX_PARTS);
    Limits.require(
        keys.hypotheses(), "the number of hypotheses", statement.hypotheses().size(), MAX_PARTS);
    this.statement = statement;
    this.symbols = symbols;
    this.cost = cost;
    statement
        .variables()
        .forEach((name, sort) -> at(keys.variables() + "." + name, () -> declare(name, sort)));
    statement
        .abbreviations()
        .forEach((name, text) -> read("let." + name, () -> symbols.abbreviate(name, text)));
    for (int i = 0; i < statement.hypotheses().size(); i++) {
      String text = statement.hypotheses().get(i);
      Expressions.conjuncts(read(keys.hypothesis(i), () -> symbols.read(text, Type.FLAG)))
          .forEach(this::assume);
    }
    Type wanted = cost.isPresent() ? Type.FLAG : Type.COMPOUND;
    this.conclusion = read(keys.conclusion(), () -> symbols.read(statement.conclusion(), wanted));
    this.constants = trees.stream().flatMap(Expressions::constants).distinct().toList();
  }

  /** Every node of every part. */
  public Stream<Expression> nodes() {
    return trees.stream().flatMap(tree -> Expressions.nodes(tree).stream());
  }

  /** The definitions that its parts call. */
  public List<Definition> called() {
    return nodes()
        .flatMap(
            node ->
                node instanceof Expression.Call call
                    ? Stream.of(call.definition())
                    : Stream.empty())
        .distinct()
        .toList();
  }

  public List<Condition> conditions() {
    return List.copyOf(conditions);
  }

  public Expression conclusion() {
    return conclusion;
  }

  /** The numbers that are written in the statement. */
  public List<BigRational> constants() {
    return constants;
  }

  /** About how many operations one evaluation of a claim takes at the largest sizes. */
  public double work() {
    return work(conclusion)
        + conditions.stream().map(Condition::test).mapToDouble(this::work).sum();
  }

  private double work(Expression tree) {
    return cost.map(known -> known.of(tree)).orElse(0.0);
  }

  /** In doubles a call's domain is not checked, since rounding can take a number out of it. */
  public <T> Evaluator<T> in(Field<T> field) {
    return new Evaluator<>(
        conditions(), List.copyOf(equations), program().in(field, !field.equals(DOUBLE)));
  }

  /** Each condition as a test of arguments that are the variables, in order, at one shape. */
  public List<Definition.Body> tests(Shape shape) {
    return IntStream.range(0, conditions.size())
        .<Definition.Body>mapToObj(
            part ->
                new Definition.Body() {
                  @Override
                  public <T> Value<T> apply(Arguments<T> variables) {
                    return program()
                        .in(variables.field(), true)
                        .start(shape, List.copyOf(variables.asMap().values()))
                        .value(part);
                  }
                })
        .toList();
  }

  /** Its parts are the conditions, then the conclusion, then the equations' values. */
  private synchronized Program program() {
    if (program == null) {
      List<Expression> parts = new ArrayList<>(conditions.stream().map(Condition::test).toList());
      parts.add(conclusion);
      equations.forEach(equation -> parts.add(equation.value()));
      program = Program.of(parts);
    }
    return program;
  }

  private Sort declare(String name, Sort sort) {
    symbols
        .lacks(sort == Sort.CONFIGURATION ? Type.ARM : sort.type())
        .ifPresent(
            missing -> {
              throw new InvalidInputException("", missing);
            });
    if (sort.isDimension() && Collections.frequency(statement.sorts(), sort) > 1) {
      throw new InvalidInputException("", "only one variable can have the type " + sort.keyword());
    }
    symbols.declare(name, sort.type());
    return sort;
  }

  private void assume(Expression test) {
    conditions.add(new Condition(test, Expressions.variables(test)));
    if (test instanceof Binary equality && equality.operator() == Operator.EQUAL) {
      equation(equality.left(), equality.right())
          .or(() -> equation(equality.right(), equality.left()))
          .ifPresent(equations::add);
    }
  }

  private Optional<Equation> equation(Expression unknown, Expression value) {
    return unknown instanceof Variable variable
            && EnumSet.of(Sort.SCALAR, Sort.VECTOR, Sort.MATRIX)
                .contains(statement.sorts().get(variable.position()))
        ? Optional.of(
            new Equation(
                variable.position(),
                value.type() == variable.type() ? value : new Conversion(value, variable.type())))
        : Optional.empty();
  }

  private Expression read(String place, Supplier<Expression> reading) {
    Expression tree = at(place, reading);
    Limits.require(
        place, "the number of operations in one evaluation", (long) work(tree), MAX_WORK);
    trees.add(tree);
    return tree;
  }

  private static <R> R at(String place, Supplier<R> work) {
    try {
      return work.get();
    } catch (InvalidInputException e) {
      throw new InvalidInputException(place, e.reason());
    }
  }
}
