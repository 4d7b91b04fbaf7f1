package exactrl.claim.language;

import exactrl.InvalidInputException;
import exactrl.catalog.Catalog;
import exactrl.catalog.Value;
import exactrl.claim.grammar.FormulaBaseVisitor;
import exactrl.claim.grammar.FormulaParser.ArithmeticContext;
import exactrl.claim.grammar.FormulaParser.BindingContext;
import exactrl.claim.grammar.FormulaParser.CallContext;
import exactrl.claim.grammar.FormulaParser.ComparisonContext;
import exactrl.claim.grammar.FormulaParser.ConditionalContext;
import exactrl.claim.grammar.FormulaParser.EntryContext;
import exactrl.claim.grammar.FormulaParser.GroupContext;
import exactrl.claim.grammar.FormulaParser.LogicContext;
import exactrl.claim.grammar.FormulaParser.MemberContext;
import exactrl.claim.grammar.FormulaParser.NameContext;
import exactrl.claim.grammar.FormulaParser.NegationContext;
import exactrl.claim.grammar.FormulaParser.NotContext;
import exactrl.claim.grammar.FormulaParser.NumberContext;
import exactrl.claim.grammar.FormulaParser.TruthContext;
import exactrl.field.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Checks the types of an expression, and turns it into closures over one field. */
final class Compiler<T> extends FormulaBaseVisitor<Code<T>> {
  private final Field<T> field;
  private final Symbols<T> symbols;
  private final @Nullable Consumer<Step<T>> trace;
  private final Conversions<T> conversions;
  private final Operators<T> operators;
  private final Calls<T> calls;

  Compiler(Field<T> field, Catalog catalog, Symbols<T> symbols, @Nullable Consumer<Step<T>> trace) {
    this.field = field;
    this.symbols = symbols;
    this.trace = trace;
    this.conversions = new Conversions<>(field);
    this.operators = new Operators<>(field);
    this.calls = new Calls<>(this, field, catalog);
  }

  Symbols<T> symbols() {
    return symbols;
  }

  @Override
  public Code<T> visit(ParseTree tree) {
    symbols.charge(1);
    return tree.accept(this);
  }

  /** Compiles an expression that must have a type; {@link Sort#COMPOUND} takes any. */
  Code<T> expect(ParserRuleContext part, Sort wanted) {
    ParserRuleContext bare = Syntax.bare(part);
    if ((wanted == Sort.COUNT || wanted.isIndex()) && Syntax.isInteger(bare)) {
      int number = Integer.parseInt(bare.getText());
      return Code.constant(wanted, new Value.Whole<>(number));
    }
    if (wanted == Sort.COUNT
        && bare instanceof ArithmeticContext form
        && !form.operator.getText().equals("/")) {
      return Operators.counts(
          form.operator.getText(), expect(form.term(0), wanted), expect(form.term(1), wanted));
    }
    return convert(part, visit(part), wanted);
  }

  Code<T> convert(ParserRuleContext part, Code<T> code, Sort wanted) {
    return conversions
        .convert(code, wanted)
        .orElseThrow(
            () ->
                Source.error(
                    part,
                    "expected " + wanted.description() + ", found " + code.sort().description()));
  }

  /** The same code, which also reports its values if there is a trace. */
  Code<T> traced(ParserRuleContext part, Code<T> code) {
    Consumer<Step<T>> steps = trace;
    if (steps == null || Syntax.constant(part).isPresent()) {
      return code;
    }
    Map<String, Integer> bound = symbols.bound();
    return new Code<>(
        code.sort(),
        frame -> {
          Value<T> value = code.value(frame);
          Map<String, Value<T>> where = new LinkedHashMap<>();
          bound.forEach((name, slot) -> where.put(name, frame.slots[slot]));
          steps.accept(new Step<>(Source.text(part), where, value));
          return value;
        });
  }

  @Override
  public Code<T> visitComparison(ComparisonContext chain) {
    if (chain.relations.isEmpty()) {
      return visit(chain.term(0));
    }
    List<Code<T>> terms = new ArrayList<>();
    chain.term().forEach(term -> terms.add(traced(term, visit(term))));
    Code<T> all = link(chain, terms, 0);
    for (int i = 1; i < chain.relations.size(); i++) {
      all = Operators.logic("and", all, link(chain, terms, i));
    }
    return all;
  }

  private Code<T> link(ComparisonContext chain, List<Code<T>> terms, int i) {
    Code<T> left = asIndex(chain.term(i), terms.get(i), terms.get(i + 1).sort());
    Code<T> right = asIndex(chain.term(i + 1), terms.get(i + 1), left.sort());
    Token relation = chain.relations.get(i);
    return operators
        .compare(relation.getText(), left, right)
        .orElseThrow(() -> misfit(relation, left, right));
  }

  /** In x == 0, the 0 is a state. */
  private Code<T> asIndex(ParserRuleContext part, Code<T> code, Sort other) {
    return other.isIndex() && Syntax.isInteger(part) ? expect(part, other) : code;
  }

  @Override
  public Code<T> visitNot(NotContext form) {
    Code<T> inner = expect(form.expression(), Sort.BOOLEAN);
    return Code.truth(frame -> !inner.holds(frame));
  }

  @Override
  public Code<T> visitLogic(LogicContext form) {
    return Operators.logic(
        form.connective.getText(),
        expect(form.expression(0), Sort.BOOLEAN),
        expect(form.expression(1), Sort.BOOLEAN));
  }

  @Override
  public Code<T> visitConditional(ConditionalContext form) {
    Code<T> test = expect(form.expression(0), Sort.BOOLEAN);
    Code<T> first = visit(form.expression(1));
    Sort sort = first.sort() == Sort.COUNT ? Sort.SCALAR : first.sort();
    Code<T> yes = convert(form.expression(1), first, sort);
    Code<T> no = expect(form.expression(2), sort);
    return new Code<>(sort, frame -> (test.holds(frame) ? yes : no).value(frame));
  }

  @Override
  public Code<T> visitNumber(NumberContext form) {
    return Code.constant(Sort.SCALAR, new Value.Scalar<>(field.of(Syntax.number(form))));
  }

  @Override
  public Code<T> visitTruth(TruthContext form) {
    return Code.constant(Sort.BOOLEAN, new Value.Flag<>(form.getText().equals("true")));
  }

  @Override
  public Code<T> visitBinding(BindingContext form) {
    return new Binders<>(this, field).compile(form);
  }

  @Override
  public Code<T> visitCall(CallContext form) {
    return calls.compile(form);
  }

  @Override
  public Code<T> visitName(NameContext form) {
    return symbols.use(form.start);
  }

  @Override
  public Code<T> visitGroup(GroupContext form) {
    return visit(form.expression());
  }

  @Override
  public Code<T> visitEntry(EntryContext form) {
    Code<T> array = visit(form.term());
    Sort index =
        Entries.indexOf(array.sort())
            .orElseThrow(() -> Source.error(form, array.sort().description() + " has no entries"));
    boolean literal = index == Sort.COMPOUND && Syntax.isInteger(Syntax.bare(form.expression()));
    Code<T> position = expect(form.expression(), literal ? Sort.COUNT : index);
    if (index == Sort.COMPOUND && !position.sort().isIndex()) {
      position = convert(form.expression(), position, Sort.COUNT);
    }
    return Entries.entry(array, position);
  }

  @Override
  public Code<T> visitMember(MemberContext form) {
    Code<T> whole = visit(form.term());
    if (whole.sort() != Sort.COMPOUND) {
      throw Source.error(form.stop, whole.sort().description() + " has no members");
    }
    String name = form.NAME().getText();
    return new Code<>(Sort.COMPOUND, frame -> Conversions.member(whole.value(frame), name));
  }

  @Override
  public Code<T> visitNegation(NegationContext form) {
    Code<T> minusOne = Code.constant(Sort.SCALAR, new Value.Scalar<>(field.of(-1)));
    Code<T> inner = visit(form.term());
    return operators
        .arithmetic("*", minusOne, inner)
        .orElseThrow(() -> Source.error(form, "cannot negate " + inner.sort().description()));
  }

  @Override
  public Code<T> visitArithmetic(ArithmeticContext form) {
    Code<T> left = visit(form.term(0));
    Code<T> right = visit(form.term(1));
    return operators
        .arithmetic(form.operator.getText(), left, right)
        .orElseThrow(() -> misfit(form.operator, left, right));
  }

  private InvalidInputException misfit(Token operator, Code<T> left, Code<T> right) {
    return Source.error(
        operator,
        "'"
            + operator.getText()
            + "' does not take "
            + left.sort().description()
            + " and "
            + right.sort().description());
  }
}
