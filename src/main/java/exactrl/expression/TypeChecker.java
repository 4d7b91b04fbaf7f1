package exactrl.expression;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import exactrl.expression.Expression.Abbreviation;
import exactrl.expression.Expression.Binary;
import exactrl.expression.Expression.Conditional;
import exactrl.expression.Expression.Entry;
import exactrl.expression.Expression.Fold;
import exactrl.expression.Expression.Literal;
import exactrl.expression.Expression.Member;
import exactrl.expression.Expression.Negation;
import exactrl.expression.grammar.FormulaBaseVisitor;
import exactrl.expression.grammar.FormulaParser.ArithmeticContext;
import exactrl.expression.grammar.FormulaParser.CallContext;
import exactrl.expression.grammar.FormulaParser.ComparisonContext;
import exactrl.expression.grammar.FormulaParser.ConditionalContext;
import exactrl.expression.grammar.FormulaParser.EntryContext;
import exactrl.expression.grammar.FormulaParser.GroupContext;
import exactrl.expression.grammar.FormulaParser.LogicContext;
import exactrl.expression.grammar.FormulaParser.MemberContext;
import exactrl.expression.grammar.FormulaParser.NameContext;
import exactrl.expression.grammar.FormulaParser.NegationContext;
import exactrl.expression.grammar.FormulaParser.NotContext;
import exactrl.expression.grammar.FormulaParser.NumberContext;
import exactrl.expression.grammar.FormulaParser.TruthContext;
import exactrl.field.Rationals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Turns a parse tree into an {@link Expression}, or points at the first part that does not fit. */
final class TypeChecker extends FormulaBaseVisitor<Expression> {
  private final Symbols symbols;

  TypeChecker(Symbols symbols) {
    this.symbols = symbols;
  }

  /**
   * Reads a part that must have a type; {@link Type#COMPOUND} takes any. Arithmetic is on scalars,
   * unless a whole number is wanted, as in a number of steps t + 1.
   */
  Expression expect(ParserRuleContext part, Type wanted) {
    ParserRuleContext bare = Source.bare(part);
    if (wanted.isWhole() && Source.isInteger(bare)) {
      return new Literal(
          new Value.Whole<>(Integer.parseInt(bare.getText())), wanted, bare.getText());
    } else if (wanted.isWhole()
        && bare instanceof ArithmeticContext form
        && Operator.of(form.operator.getText()) != Operator.DIVIDE) {
      Expression left = expect(form.term(0), Type.COUNT);
      Expression right = expect(form.term(1), Type.COUNT);
      return convert(
          part, new Binary(Operator.of(form.operator.getText()), left, right, Type.COUNT), wanted);
    } else if (wanted.isWhole() && bare instanceof ConditionalContext form) {
      return conditional(form, () -> expect(form.expression(1), wanted));
    }
    return convert(part, visit(part), wanted);
  }

  Expression convert(ParserRuleContext part, Expression found, Type wanted) {
    return Operators.convert(found, wanted)
        .orElseThrow(
            () ->
                Source.error(
                    part,
                    "expected " + wanted.description() + ", found " + found.type().description()));
  }

  /** Reads a first value, after which any number may follow: a count is taken as a scalar. */
  Expression widened(ParserRuleContext part) {
    Expression found = visit(part);
    return found.type() == Type.COUNT ? convert(part, found, Type.SCALAR) : found;
  }

  @Override
  public Expression visitComparison(ComparisonContext chain) {
    List<Expression> terms = chain.term().stream().map(this::visit).toList();
    // A chain holds each inner term twice, so chains within chains grow exponentially.
    for (int i = 1; i < chain.relations.size(); i++) {
      if (Expressions.size(terms.get(i)) > Source.MAX_LENGTH) {
        throw Source.error(chain.term(i), "this term is too large for a chain; name it with 'let'");
      }
    }
    return IntStream.range(0, chain.relations.size())
        .mapToObj(i -> link(chain, terms, i))
        .reduce((before, next) -> new Binary(Operator.AND, before, next, Type.FLAG))
        .orElse(terms.get(0));
  }

  private Expression link(ComparisonContext chain, List<Expression> terms, int i) {
    Expression left = beside(terms.get(i + 1), chain.term(i), terms.get(i));
    Expression right = beside(left, chain.term(i + 1), terms.get(i + 1));
    Token relation = chain.relations.get(i);
    return Operators.comparison(Operator.of(relation.getText()), left, right)
        .orElseThrow(() -> misfit(relation, left, right));
  }

  /** In x == 0, the 0 is a state. */
  private Expression beside(Expression other, ParserRuleContext part, Expression found) {
    return other.type().isWhole() && Source.isInteger(part) ? expect(part, other.type()) : found;
  }

  @Override
  public Expression visitNot(NotContext form) {
    return new Negation(expect(form.expression(), Type.FLAG), Type.FLAG);
  }

  @Override
  public Expression visitLogic(LogicContext form) {
    return new Binary(
        Operator.of(form.connective.getText()),
        expect(form.expression(0), Type.FLAG),
        expect(form.expression(1), Type.FLAG),
        Type.FLAG);
  }

  @Override
  public Expression visitConditional(ConditionalContext form) {
    return conditional(form, () -> widened(form.expression(1)));
  }

  private Expression conditional(ConditionalContext form, Supplier<Expression> first) {
    Expression test = expect(form.expression(0), Type.FLAG);
    Expression yes = first.get();
    return new Conditional(test, yes, expect(form.expression(2), yes.type()), yes.type());
  }

  @Override
  public Expression visitNumber(NumberContext form) {
    try {
      return new Literal(
          new Value.Scalar<>(Rationals.parse(form.getText())), Type.SCALAR, form.getText());
    } catch (InvalidInputException e) {
      throw Source.error(form, e.reason());
    }
  }

  @Override
  public Expression visitTruth(TruthContext form) {
    return new Literal(new Value.Flag<>(form.getText().equals("true")), Type.FLAG, form.getText());
  }

  @Override
  public Expression visitCall(CallContext form) {
    Expression call =
        form.arrow == null
            ? new Calls(this, symbols).read(form)
            : new Binders(this, symbols).read(form);
    symbols
        .lacks(call.type())
        .ifPresent(
            missing -> {
              throw Source.error(form, missing);
            });
    return call;
  }

  @Override
  public Expression visitName(NameContext form) {
    Expression meaning = symbols.names().get(form.getText());
    if (meaning == null) {
      throw Source.error(form, Names.unknown("name", form.getText(), symbols.names().keySet()));
    }
    return meaning;
  }

  @Override
  public Expression visitGroup(GroupContext form) {
    return visit(form.expression());
  }

  @Override
  public Expression visitEntry(EntryContext form) {
    Expression array = visit(form.term());
    ParserRuleContext index = form.expression();
    return switch (array.type()) {
      case VECTOR -> new Entry(array, expect(index, Type.STATE), Type.SCALAR);
      case MATRIX -> new Entry(array, expect(index, Type.STATE), Type.VECTOR);
      case JOINT_VECTOR -> new Entry(array, expect(index, Type.JOINT_STATE), Type.SCALAR);
      case JOINT_STATE -> new Entry(array, expect(index, Type.ARM), Type.STATE);
      case COMPOUND -> new Entry(array, expect(index, Type.COUNT), Type.COMPOUND);
      default -> throw Source.error(form, array.type().description() + " has no entries");
    };
  }

  @Override
  public Expression visitMember(MemberContext form) {
    Expression whole = visit(form.term());
    if (whole.type() != Type.COMPOUND) {
      throw Source.error(form.stop, whole.type().description() + " has no members");
    }
    String name = form.NAME().getText();
    if (!((whole instanceof Abbreviation named ? named.meaning() : whole) instanceof Fold fold)
        || fold.start().size() == 1) {
      return new Member(whole, name, Type.COMPOUND);
    }
    Map<String, Type> members = new LinkedHashMap<>();
    fold.start().forEach(first -> members.put(first.target().name(), first.target().type()));
    Type type = members.get(name);
    if (type == null) {
      throw Source.error(form.stop, Names.unknown("member", name, members.keySet()));
    }
    return new Member(whole, name, type);
  }

  @Override
  public Expression visitNegation(NegationContext form) {
    Expression inner = visit(form.term());
    return Operators.negation(inner)
        .orElseThrow(() -> Source.error(form, "cannot negate " + inner.type().description()));
  }

  @Override
  public Expression visitArithmetic(ArithmeticContext form) {
    Expression left = visit(form.term(0));
    Expression right = visit(form.term(1));
    return Operators.arithmetic(Operator.of(form.operator.getText()), left, right)
        .orElseThrow(() -> misfit(form.operator, left, right));
  }

  private static InvalidInputException misfit(Token operator, Expression left, Expression right) {
    return Source.error(
        operator,
        "'%s' does not take %s and %s"
            .formatted(operator.getText(), left.type().description(), right.type().description()));
  }
}
