package exactrl.climb;

import exactrl.enclosure.DoubleDouble;
import exactrl.tape.Operation;
import exactrl.tape.Signs;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.Arrays;

/**
 * A tape run at one point, with the error of each step from error-free transformations. That is
 * about as good as a second run at twice the precision, and proves nothing.
 */
final class Estimate {
  private static final DoubleDouble LN_2 =
      new DoubleDouble(0.6931471805599453, 2.3190468138462996e-17);

  final Tape tape;

  /** Each step's double. */
  final double[] value;

  /** Each step's double less its real value. */
  final double[] error;

  /** The part of that error which the step's own rounding adds. */
  final double[] rounding;

  /** After {@link #sweep}, the derivative of an output by each step. */
  final double[] adjoint;

  Estimate(Tape tape) {
    this.tape = tape;
    value = new double[tape.size()];
    error = new double[tape.size()];
    rounding = new double[tape.size()];
    adjoint = new double[tape.size()];
  }

  /** Returns how far the point is from taking the tape's two courses, or 0. */
  double run(Point point) {
    double astray = 0;
    for (int i = 0; i < value.length; i++) {
      step(i, point);
      if (tape.realSigns[i] != Signs.ANY) {
        astray += distance(real(i), tape.realSigns[i]);
      }
      if (tape.doubleSigns[i] != Signs.ANY) {
        astray += distance(value[i], tape.doubleSigns[i]);
      }
    }
    return astray;
  }

  /** The error of one output, with its sign; infinite if its double is not finite. */
  double error(int output) {
    double computed = value[tape.doubleOutputs[output]];
    int real = tape.realOutputs[output];
    return Double.isFinite(computed)
        ? computed - value[real] + error[real]
        : Double.POSITIVE_INFINITY;
  }

  /** The spacing of doubles at the largest real output. */
  double ulp() {
    double largest = 0;
    for (int output : tape.realOutputs) {
      largest = Math.max(largest, Math.abs(real(output)));
    }
    return Math.ulp(largest);
  }

  void sweep(int output) {
    Arrays.fill(adjoint, 0);
    adjoint[tape.doubleOutputs[output]] = 1;
    for (int i = value.length - 1; i >= 0; i--) {
      if (adjoint[i] != 0 && !tape.nodes[i].operation.isLeaf()) {
        adjoint[tape.a[i]] += adjoint[i] * slopeByFirst(i);
        adjoint[tape.b[i]] += adjoint[i] * slopeBySecond(i);
      }
    }
  }

  double slopeByFirst(int i) {
    double a = value[tape.a[i]];
    return switch (tape.nodes[i].operation) {
      case INPUT, CONSTANT -> 0;
      case NEGATE -> -1;
      case ABS -> Math.signum(a);
      case MIN, MAX -> value[i] == a ? 1 : 0;
      case ADD, SUBTRACT -> 1;
      case MULTIPLY -> value[tape.b[i]];
      case DIVIDE -> 1 / value[tape.b[i]];
      case SQRT -> a == 0 ? 0 : 0.5 / value[i];
      case EXP -> value[i];
      case LN -> 1 / a;
    };
  }

  double slopeBySecond(int i) {
    return switch (tape.nodes[i].operation) {
      case MIN, MAX -> 1 - slopeByFirst(i);
      case ADD -> 1;
      case SUBTRACT -> -1;
      case MULTIPLY -> value[tape.a[i]];
      case DIVIDE -> -value[i] / value[tape.b[i]];
      default -> 0;
    };
  }

  /** About the most that an operation's own rounding can add, at points near this one. */
  double room(int i) {
    TapeNode node = tape.nodes[i];
    double half = Math.ulp(value[i]) / 2;
    if (node.operation.isSum()) {
      double smaller = Math.min(Math.abs(value[tape.a[i]]), Math.abs(value[tape.b[i]]));
      return half < Math.ulp(smaller) ? 0 : Math.min(half, smaller);
    }
    boolean scales =
        (node.operation == Operation.MULTIPLY && (isPowerOfTwo(node.a) || isPowerOfTwo(node.b)))
            || (node.operation == Operation.DIVIDE && isPowerOfTwo(node.b));
    return node.operation.rounds() && !scales ? half : 0;
  }

  private static boolean isPowerOfTwo(TapeNode node) {
    return node.isConstant() && Double.doubleToRawLongBits(node.constant.rounded()) << 12 == 0;
  }

  /** A step's real value, or 0 where its double and its error cancel down to noise. */
  private double real(int i) {
    double real = value[i] - error[i];
    return Math.abs(real) < 0x1p-40 * Math.abs(error[i]) ? 0 : real;
  }

  /** An overflow hides the real value, so NaN is given the benefit of the doubt. */
  private static double distance(double value, int signs) {
    return (Signs.of(value) & signs) != 0 || Double.isNaN(value)
        ? 0
        : Math.abs(value) + Double.MIN_NORMAL;
  }

  private void step(int i, Point point) {
    TapeNode node = tape.nodes[i];
    double a = value[tape.a[i]];
    double b = value[tape.b[i]];
    double ea = error[tape.a[i]];
    double eb = error[tape.b[i]];
    switch (node.operation) {
      case INPUT -> set(i, point.doubles[node.id], -point.offsets[node.id], 0);
      case CONSTANT -> set(i, node.constant.rounded(), node.constant.error().lo(), 0);
      case NEGATE -> set(i, -a, 0, -ea);
      case ABS -> set(i, Math.abs(a), 0, a > ea ? Math.abs(a) - a + ea : Math.abs(a) + a - ea);
      case MIN -> {
        double least = Math.min(a, b);
        set(i, least, 0, Math.max(least - a + ea, least - b + eb));
      }
      case MAX -> {
        double most = Math.max(a, b);
        set(i, most, 0, Math.min(most - a + ea, most - b + eb));
      }
      case ADD -> set(i, a + b, -DoubleDouble.sum(a, b).lo(), ea + eb);
      case SUBTRACT -> set(i, a - b, -DoubleDouble.sum(a, -b).lo(), ea - eb);
      case MULTIPLY -> set(i, a * b, Math.fma(-a, b, a * b), a * eb + (b - eb) * ea);
      case DIVIDE -> {
        double quotient = a / b;
        double own = Math.fma(quotient, b, -a) / b;
        set(i, quotient, own, (ea - (quotient - own) * eb) / (b - eb));
      }
      case SQRT -> {
        double root = Math.sqrt(a);
        double carried = ea == 0 ? 0 : ea / (root + Math.sqrt(a - ea));
        set(i, root, a == 0 ? 0 : Math.fma(root, root, -a) / (2 * root), carried);
      }
      case EXP -> {
        double power = StrictMath.exp(a);
        set(i, power, excessOverExp(power, a), -power * Math.expm1(-ea));
      }
      case LN -> {
        double log = StrictMath.log(a);
        set(i, log, -excessOverExp(a, log) / a, -Math.log1p(-ea / a));
      }
    }
  }

  private void set(int i, double result, double own, double carried) {
    value[i] = result;
    rounding[i] = own;
    error[i] = own + carried;
  }

  /**
   * y − exp(x), where the two are close: exp(x) = 2ᵏ·exp(r)⁶⁴, with a short series for |r| < 1/180.
   */
  private static double excessOverExp(double y, double x) {
    double k = Math.rint(x / LN_2.hi());
    DoubleDouble r =
        DoubleDouble.of(x).minus(LN_2.times(DoubleDouble.of(k))).times(DoubleDouble.of(0x1p-6));
    double s = r.hi();
    double tail =
        s * s * s * (1 / 6.0 + s * (1 / 24.0 + s * (1 / 120.0 + s * (1 / 720.0 + s / 5040))));
    DoubleDouble power =
        DoubleDouble.of(1.0)
            .plus(r)
            .plus(r.times(r).times(DoubleDouble.of(0.5)))
            .plus(DoubleDouble.of(tail));
    for (int squarings = 0; squarings < 6; squarings++) {
      power = power.times(power);
    }
    return y - Math.scalb(power.hi(), (int) k) - Math.scalb(power.lo(), (int) k);
  }
}
