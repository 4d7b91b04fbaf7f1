package exactrl.tape;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.numeral.Numerals;
import java.util.List;

/**
 * One quantity of a computation, which has a real value and a value in doubles. A {@link Graph}
 * makes each once, so identity is equality.
 */
public final class TapeNode {
  /**
   * A number that depends on no input.
   *
   * @param rounded what doubles make of it, which after arithmetic need not be the nearest
   */
  public record Constant(BigRational exact, double rounded, Interval real, Interval error) {
    static Constant of(BigRational exact, double rounded) {
      Interval error =
          Double.isFinite(rounded)
              ? Interval.of(EXACT.subtract(Doubles.exactly(rounded), exact))
              : Interval.WHOLE;
      return new Constant(exact, rounded, Interval.of(exact), error);
    }
  }

  private static final Constant NO_CONSTANT = Constant.of(BigRational.ZERO, 0);
  private static final int LEVELS_SHOWN = 3;

  /** Operands have lower numbers. The inputs come first, so an input's is its position. */
  public final int id;

  public final Operation operation;

  /** The operands: twice the same if there is one, and the node itself if there is none. */
  public final TapeNode a;

  public final TapeNode b;

  /** The number that a {@link Operation#CONSTANT} is. */
  public final Constant constant;

  /** Whether it is an affine function of the inputs. */
  public final boolean linear;

  /** Whether it is affine on each piece that its min, max and abs cut out. */
  public final boolean piecewiseLinear;

  private final String name;

  TapeNode(int id, String input) {
    this(id, Operation.INPUT, List.of(), NO_CONSTANT, input);
  }

  TapeNode(int id, Constant constant) {
    this(id, Operation.CONSTANT, List.of(), constant, "");
  }

  TapeNode(int id, Operation operation, TapeNode a, TapeNode b) {
    this(id, operation, List.of(a, b), NO_CONSTANT, "");
  }

  private TapeNode(
      int id, Operation operation, List<TapeNode> operands, Constant constant, String name) {
    this.id = id;
    this.operation = operation;
    this.a = operands.isEmpty() ? this : operands.get(0);
    this.b = operands.isEmpty() ? this : operands.get(1);
    this.constant = constant;
    this.name = name;
    boolean bends =
        operation == Operation.ABS || operation == Operation.MIN || operation == Operation.MAX;
    this.piecewiseLinear =
        operation.isLeaf() || (a.piecewiseLinear && b.piecewiseLinear && !isCurved());
    this.linear = operation.isLeaf() || (a.linear && b.linear && !bends && !isCurved());
  }

  private boolean isCurved() {
    return switch (operation) {
      case MULTIPLY -> !a.isConstant() && !b.isConstant();
      case DIVIDE -> !b.isConstant();
      case SQRT, EXP, LN -> true;
      default -> false;
    };
  }

  public boolean isConstant() {
    return operation == Operation.CONSTANT;
  }

  /** Whether it is this constant, both exactly and in doubles. */
  boolean is(int number) {
    return isConstant()
        && constant.rounded() == number
        && EXACT.equal(constant.exact(), EXACT.of(number));
  }

  /** The formula, with its deeper parts left out. */
  @Override
  public String toString() {
    return text(LEVELS_SHOWN, false);
  }

  private String text(int levels, boolean asOperand) {
    if (operation.isLeaf()) {
      return isConstant() ? Numerals.shortest(constant.rounded()) : name;
    } else if (levels == 0) {
      return "...";
    }
    int below = levels - 1;
    return switch (operation) {
      case NEGATE -> "-" + a.text(levels, true);
      case MIN, MAX ->
          operation.symbol + "(" + a.text(below, false) + ", " + b.text(below, false) + ")";
      case ADD, SUBTRACT, MULTIPLY, DIVIDE -> {
        String infix = a.text(below, true) + " " + operation.symbol + " " + b.text(below, true);
        yield asOperand ? "(" + infix + ")" : infix;
      }
      default -> operation.symbol + "(" + a.text(below, false) + ")";
    };
  }
}
