package exactrl.claim.language;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Limits;
import exactrl.catalog.Catalog;
import exactrl.catalog.Value;
import exactrl.claim.grammar.FormulaParser.ComparisonContext;
import exactrl.claim.grammar.FormulaParser.NameContext;
import exactrl.claim.language.Symbols.Measured;
import exactrl.field.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * A statement, checked and compiled for one field. Its methods take the variables' values in the
 * order of their declaration, and pass on whatever a definition throws.
 */
public final class Evaluator<T> {
  /** Hypotheses in one claim. */
  public static final int MAX_HYPOTHESES = 32;

  /** What a case says about a statement. */
  public enum Truth {
    /** A hypothesis is false. */
    EXCLUDED,
    HOLDS,
    FAILS
  }

  /** A hypothesis "variable == expression". */
  private record Equation<T>(int variable, Code<T> value) {}

  private final Statement statement;
  private final List<Measured<T>> conditions = new ArrayList<>();
  private final List<Measured<T>> jointConditions;
  private final List<Equation<T>> equations = new ArrayList<>();
  private final Set<BigRational> constants = new LinkedHashSet<>();
  private final List<Code<T>> conclusion = new ArrayList<>();
  private final int slots;
  private double work;

  private Evaluator(
      Statement statement,
      Catalog catalog,
      Field<T> field,
      Shape largest,
      @Nullable Consumer<Step<T>> trace) {
    this.statement = statement;
    Limits.require(
        "assume", "the number of hypotheses", statement.hypotheses().size(), MAX_HYPOTHESES);
    Symbols<T> symbols = new Symbols<>(statement, largest);
    Compiler<T> compiler = new Compiler<>(field, catalog, symbols, trace);
    Compiler<T> silent = new Compiler<>(field, catalog, symbols, null);
    statement
        .abbreviations()
        .forEach(
            (name, text) ->
                read(
                    "let." + name,
                    text,
                    tree -> symbols.abbreviate(name, symbols.measure(() -> silent.visit(tree)))));
    for (int i = 0; i < statement.hypotheses().size(); i++) {
      read("assume[" + i + "]", statement.hypotheses().get(i), tree -> assume(silent, tree));
    }
    read("show", statement.conclusion(), tree -> conclusion.add(condition(compiler, tree).code()));
    slots = symbols.slots();
    jointConditions = conditions.stream().filter(c -> c.reads().cardinality() != 1).toList();
  }

  /**
   * Checks the statement, and the work that it takes at the largest sizes. An error's place is
   * "forall.NAME", "let.NAME", "assume[I]" or "show".
   */
  public static <T> Evaluator<T> of(
      Statement statement, Catalog catalog, Field<T> field, Shape largest) {
    return new Evaluator<>(statement, catalog, field, largest, null);
  }

  /** The values of the calls and of the compared terms in the conclusion, as they are computed. */
  public static <T> List<Step<T>> trace(
      Statement statement, Catalog catalog, Field<T> field, Shape shape, List<Value<T>> values) {
    List<Step<T>> steps = new ArrayList<>();
    new Evaluator<>(statement, catalog, field, shape, steps::add).evaluate(shape, values);
    return List.copyOf(steps);
  }

  public Truth evaluate(Shape shape, List<Value<T>> values) {
    return evaluate(conditions, new Frame<>(shape, values, slots));
  }

  /** The same, faster, for values of which each is known to be {@link #admitsAlone admitted}. */
  public Truth evaluateScreened(Shape shape, List<Value<T>> values) {
    return evaluate(jointConditions, new Frame<>(shape, values, slots));
  }

  private Truth evaluate(List<Measured<T>> hypotheses, Frame<T> frame) {
    if (!allHold(hypotheses, frame)) {
      return Truth.EXCLUDED;
    }
    return conclusion.get(0).holds(frame) ? Truth.HOLDS : Truth.FAILS;
  }

  private boolean allHold(List<Measured<T>> hypotheses, Frame<T> frame) {
    for (int i = 0; i < hypotheses.size(); i++) {
      if (!hypotheses.get(i).code().holds(frame)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the hypotheses hold. */
  public boolean admits(Shape shape, List<Value<T>> values) {
    return allHold(conditions, new Frame<>(shape, values, slots));
  }

  /** Whether the hypotheses hold that read this variable and no other. */
  public boolean admitsAlone(Shape shape, int variable, Value<T> value) {
    return admits(shape, Collections.nCopies(variable + 1, value), variable, new BitSet());
  }

  /** Whether the hypotheses hold that read this variable, and otherwise only the given ones. */
  public boolean admits(Shape shape, List<Value<T>> values, int variable, BitSet given) {
    Frame<T> frame = new Frame<>(shape, values, slots);
    for (Measured<T> condition : conditions) {
      if (isLastRead(variable, condition.reads(), given) && !condition.code().holds(frame)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLastRead(int variable, BitSet reads, BitSet given) {
    for (int i = reads.nextSetBit(0); i >= 0; i = reads.nextSetBit(i + 1)) {
      if (i != variable && !given.get(i)) {
        return false;
      }
    }
    return reads.get(variable);
  }

  public boolean hasEquations() {
    return !equations.isEmpty();
  }

  /** The values, after each hypothesis "variable == expression" is run as an assignment. */
  public List<Value<T>> solveEquations(Shape shape, List<Value<T>> values) {
    List<Value<T>> solved = new ArrayList<>(values);
    for (Equation<T> equation : equations) {
      solved.set(equation.variable(), equation.value().value(new Frame<>(shape, solved, slots)));
    }
    return solved;
  }

  /** The numbers that are written in the statement. */
  public List<BigRational> constants() {
    return List.copyOf(constants);
  }

  /** About how many operations one evaluation takes at the largest sizes. */
  public double work() {
    return work;
  }

  private void read(String place, String text, Consumer<ParserRuleContext> use) {
    try {
      ParserRuleContext tree = Source.parse(text);
      use.accept(tree);
      Syntax.constants(tree).forEach(constants::add);
    } catch (InvalidInputException e) {
      throw new InvalidInputException(place, e.reason());
    }
  }

  private Measured<T> condition(Compiler<T> compiler, ParserRuleContext tree) {
    Measured<T> condition = compiler.symbols().measure(() -> compiler.expect(tree, Sort.BOOLEAN));
    work += condition.work();
    return condition;
  }

  private void assume(Compiler<T> compiler, ParserRuleContext tree) {
    for (ParserRuleContext part : Syntax.conjuncts(tree).toList()) {
      conditions.add(condition(compiler, part));
      if (part instanceof ComparisonContext chain
          && chain.relations.size() == 1
          && chain.relations.get(0).getText().equals("==")) {
        int side = variable(chain.term(0)) >= 0 ? 0 : 1;
        int variable = variable(chain.term(side));
        if (variable >= 0) {
          Sort sort = statement.sorts().get(variable);
          equations.add(new Equation<>(variable, compiler.expect(chain.term(1 - side), sort)));
        }
      }
    }
  }

  /** The position of the variable that this is, if it is one that takes any reals; or else −1. */
  private int variable(ParserRuleContext part) {
    Sort sort = part instanceof NameContext ? statement.variables().get(part.getText()) : null;
    return sort == Sort.SCALAR || sort == Sort.VECTOR || sort == Sort.MATRIX
        ? List.copyOf(statement.variables().keySet()).indexOf(part.getText())
        : -1;
  }
}
