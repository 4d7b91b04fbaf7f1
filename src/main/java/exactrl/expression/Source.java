package exactrl.expression;

import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.Names;
import exactrl.expression.grammar.FormulaLexer;
import exactrl.expression.grammar.FormulaParser;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;

/** Parses expressions, and points at their faults. */
final class Source {
  /** Characters in one expression. */
  static final int MAX_LENGTH = 4_000;

  /** Levels of an expression's tree. A bracket takes two, and an operator one. */
  static final int MAX_DEPTH = 200;

  private static final int EXCERPT = 70;
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

  private Source() {}

  static FormulaParser.ExpressionContext parse(String text) {
    Limits.require("", "the length of the expression", text.length(), MAX_LENGTH);
    FormulaLexer lexer = new FormulaLexer(CharStreams.fromString(text.strip()));
    FormulaParser parser =
        new FormulaParser(new CommonTokenStream(lexer)) {
          @Override
          public void enterRecursionRule(ParserRuleContext rule, int state, int index, int rank) {
            super.enterRecursionRule(rule, state, index, rank);
            requireDepth(rule, rule.depth());
          }
        };
    // The grammar needs no context to choose an alternative, and this mode is the fast one.
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    parser.removeErrorListeners();
    parser.addErrorListener(
        new BaseErrorListener() {
          @Override
          public void syntaxError(
              Recognizer<?, ?> recognizer,
              Object offender,
              int line,
              int column,
              String message,
              RecognitionException cause) {
            throw unexpected((Token) offender);
          }
        });
    FormulaParser.ExpressionContext tree = parser.formula().expression();
    requireShallow(tree, 1);
    return tree;
  }

  /** The parser builds a chain such as a + b + c in a loop, so its depth shows only afterwards. */
  private static void requireShallow(ParserRuleContext part, int depth) {
    requireDepth(part, depth);
    int levels =
        part instanceof FormulaParser.ComparisonContext chain
            ? Math.max(1, chain.relations.size())
            : 1;
    part.getRuleContexts(ParserRuleContext.class)
        .forEach(inner -> requireShallow(inner, depth + levels));
  }

  private static void requireDepth(ParserRuleContext rule, int depth) {
    if (depth > MAX_DEPTH) {
      throw error(rule, "nested too deeply; the limit is " + MAX_DEPTH + " levels");
    }
  }

  /** The part without the brackets around it. */
  static ParserRuleContext bare(ParserRuleContext part) {
    if (part instanceof FormulaParser.ComparisonContext chain && chain.relations.isEmpty()) {
      return bare(chain.term(0));
    }
    return part instanceof FormulaParser.GroupContext group ? bare(group.expression()) : part;
  }

  static boolean isInteger(ParserRuleContext part) {
    return part instanceof FormulaParser.NumberContext && part.getText().matches("[0-9]{1,9}");
  }

  static boolean isName(String text) {
    return NAME.matcher(text).matches()
        && new FormulaLexer(CharStreams.fromString(text)).nextToken().getType()
            == FormulaLexer.NAME;
  }

  static InvalidInputException error(ParserRuleContext part, String reason) {
    return error(part.start, reason);
  }

  /** The reason, then the line, then a caret under the token. */
  static InvalidInputException error(Token token, String reason) {
    String line = token.getInputStream().toString().split("\n", -1)[token.getLine() - 1];
    int[] characters = line.replaceAll("\\s", " ").codePoints().toArray();
    int column = token.getCharPositionInLine();
    int from = Math.max(0, column - EXCERPT);
    int to = Math.min(characters.length, column + EXCERPT);
    String lead = from > 0 ? "..." : "";
    return new InvalidInputException(
        "",
        reason
            + "\n  "
            + lead
            + new String(characters, from, to - from)
            + (to < characters.length ? "..." : "")
            + "\n  "
            + " ".repeat(lead.length() + column - from)
            + "^");
  }

  private static InvalidInputException unexpected(Token token) {
    if (token.getType() == Token.EOF) {
      return error(token, "syntax error: the expression ends too early");
    }
    String advice =
        switch (token.getText()) {
          case "=" -> "; write == to compare";
          case "&" -> "; write 'and'";
          case "|" -> "; write 'or', or abs(...)";
          case "!" -> "; write 'not'";

          case "^" -> "; write a power as a product";
          default -> "";
        };
    return error(token, "syntax error: unexpected " + Names.quote(token.getText()) + advice);
  }
}
