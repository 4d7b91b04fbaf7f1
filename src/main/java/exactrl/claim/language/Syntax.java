package exactrl.claim.language;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.claim.grammar.FormulaParser.ArithmeticContext;
import exactrl.claim.grammar.FormulaParser.ComparisonContext;
import exactrl.claim.grammar.FormulaParser.GroupContext;
import exactrl.claim.grammar.FormulaParser.LogicContext;
import exactrl.claim.grammar.FormulaParser.NegationContext;
import exactrl.claim.grammar.FormulaParser.NumberContext;
import exactrl.field.Rationals;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;

/** What can be read off an expression's tree. */
final class Syntax {
  private Syntax() {}

  /** The part without the brackets around it. */
  static ParserRuleContext bare(ParserRuleContext part) {
    if (part instanceof ComparisonContext chain && chain.relations.isEmpty()) {
      return bare(chain.term(0));
    }
    return part instanceof GroupContext group ? bare(group.expression()) : part;
  }

  static boolean isInteger(ParserRuleContext part) {
    return part instanceof NumberContext && part.getText().matches("[0-9]{1,9}");
  }

  /** About how large an integer expression is, taking each name in it for 1. */
  static double magnitude(ParserRuleContext part) {
    ParserRuleContext bare = bare(part);
    if (bare instanceof ArithmeticContext form) {
      double a = magnitude(form.term(0));
      double b = magnitude(form.term(1));
      return form.operator.getText().equals("*") ? a * b : a + b;
    }
    return isInteger(bare) ? Integer.parseInt(bare.getText()) : 1;
  }

  static BigRational number(NumberContext literal) {
    try {
      return Rationals.parse(literal.getText());
    } catch (InvalidInputException e) {
      throw Source.error(literal, e.reason());
    }
  }

  /** The value of a number as people write one: 0.1, -2 or 123/457. */
  static Optional<BigRational> constant(ParserRuleContext part) {
    ParserRuleContext bare = bare(part);
    if (bare instanceof NumberContext literal) {
      return Optional.of(number(literal));
    } else if (bare instanceof NegationContext negation) {
      return constant(negation.term()).map(EXACT::negate);
    } else if (bare instanceof ArithmeticContext form && form.operator.getText().equals("/")) {
      return constant(form.term(1))
          .filter(divisor -> divisor.signum() != 0)
          .flatMap(divisor -> constant(form.term(0)).map(top -> EXACT.divide(top, divisor)));
    }
    return Optional.empty();
  }

  static Stream<BigRational> constants(ParserRuleContext part) {
    return constant(part)
        .map(Stream::of)
        .orElseGet(
            () ->
                part.getRuleContexts(ParserRuleContext.class).stream().flatMap(Syntax::constants));
  }

  /** The a, b and c of "a and b and c". */
  static Stream<ParserRuleContext> conjuncts(ParserRuleContext part) {
    return bare(part) instanceof LogicContext form && form.connective.getText().equals("and")
        ? form.expression().stream().flatMap(Syntax::conjuncts)
        : Stream.of(bare(part));
  }
}
