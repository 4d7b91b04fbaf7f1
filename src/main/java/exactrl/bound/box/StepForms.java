package exactrl.bound.box;

import exactrl.cases.Inequality;
import exactrl.enclosure.Interval;
import exactrl.enclosure.Rounding;
import exactrl.tape.Operation;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A {@link BoxForm} for the real value of each step of a tape. They carry what a box cannot: that
 * masses sum to 1, or that a comparison is within rounding of a tie.
 */
final class StepForms {
  /** Σ coefficient·x + constant = 0, where an inequality's constant takes in its slack. */
  private record Equation(List<Integer> positions, List<Interval> coefficients, Interval constant) {
    static Equation of(Inequality exact, double mostSlack) {
      return new Equation(
          List.copyOf(exact.coefficients().keySet()),
          exact.coefficients().values().stream().map(Interval::of).toList(),
          Interval.of(exact.constant()).plus(new Interval(0, mostSlack)));
    }
  }

  private final Tape tape;
  private final boolean piecewiseLinear;
  private final List<Equation> equations = new ArrayList<>();
  private final BoxForm[] inputs;
  private final BoxForm[] steps;

  /** How many zeros there were when each step's range was found. */
  private final int[] zerosUsed;

  private Zeros zeros;

  StepForms(Tape tape, Space space) {
    this.tape = tape;
    piecewiseLinear = tape.isPiecewiseLinear();
    space.equations().forEach(each -> equations.add(Equation.of(each, 0)));
    space
        .inequalities()
        .forEach(each -> equations.add(Equation.of(each, Double.POSITIVE_INFINITY)));
    inputs = new BoxForm[space.size()];
    steps = new BoxForm[tape.size()];
    zerosUsed = new int[tape.size()];
    zeros = new Zeros(0);
  }

  /** Starts on a box of reals; false if none of them meets the linear requirements and the cuts. */
  boolean start(Interval[] reals, List<Cut> cuts) {
    for (int j = 0; j < inputs.length; j++) {
      inputs[j] = BoxForm.input(j, reals[j], inputs.length);
    }
    zeros = new Zeros(inputs.length);
    for (Equation equation : equations) {
      BoxForm sum = BoxForm.within(equation.constant(), inputs.length);
      for (int k = 0; k < equation.positions().size(); k++) {
        int j = equation.positions().get(k);
        Interval exact = equation.coefficients().get(k);
        Interval missed = exact.minus(Interval.of(exact.lo())).times(reals[j]);
        sum = BoxForm.sum(1, sum, exact.lo(), inputs[j], missed);
      }
      if (!require(sum)) {
        return false;
      }
    }
    return cuts.stream().allMatch(cut -> !(cut instanceof Cut.HalfSpace half) || require(half));
  }

  BoxForm of(int step) {
    return steps[step];
  }

  Zeros zeros() {
    return zeros;
  }

  int inputCount() {
    return inputs.length;
  }

  /** A step's first operand less its second. */
  BoxForm difference(int i) {
    return BoxForm.sum(1, steps[tape.a[i]], -1, steps[tape.b[i]], Interval.ZERO);
  }

  /** About Σ |weight·x| at its largest, for a form's weights on the inputs x. */
  double size(BoxForm form) {
    double size = 0;
    for (int j = 0; j < inputs.length; j++) {
      size += Math.abs(weight(form, j)) * inputs[j].range().magnitude();
    }
    return size;
  }

  /** About the inputs at which a form is at most this; empty if doubles cannot say that. */
  Optional<Cut> cut(BoxForm form, double level) {
    double[] weights = new double[inputs.length];
    double limit = level - form.rest.middle();
    for (int j = 0; j < weights.length; j++) {
      weights[j] = weight(form, j);
      limit += weights[j] * inputs[j].rest.middle();
    }
    return Double.isFinite(limit)
        ? Optional.of(new Cut.HalfSpace(weights, limit))
        : Optional.empty();
  }

  Interval input(int i) {
    return set(i, inputs[tape.nodes[i].id]);
  }

  void constant(int i, Interval range) {
    steps[i] = BoxForm.within(range, inputs.length);
  }

  /**
   * Makes the form of a differentiable step, and returns its range. By the mean value theorem the
   * result is f(middle) + slopes·(operands − middle), for some slopes within those given.
   */
  Interval smooth(int i, Interval a, Interval b, Slopes slopes, Interval range) {
    Operation operation = tape.nodes[i].operation;
    if (!slopes.areFinite() || !a.isFinite() || !b.isFinite()) {
      return set(i, BoxForm.within(range, inputs.length));
    }
    double wa = slopes.first().middle();
    double wb = slopes.second().middle();
    Interval rest = Interval.ZERO;
    if (slopes.first().width() > 0
        || slopes.second().width() > 0
        || operation == Operation.MULTIPLY) {
      Interval ma = Interval.of(a.middle());
      Interval mb = Interval.of(b.middle());
      rest =
          Images.of(operation, ma, mb, false)
              .plus(offTangent(slopes.first(), wa, a, ma))
              .plus(offTangent(slopes.second(), wb, b, mb));
    } else if (!operation.isSum() && operation != Operation.NEGATE) {
      return set(i, BoxForm.within(range, inputs.length));
    }
    // Without curves a step's range matters only for its ULP.
    return combine(i, wa, wb, rest, piecewiseLinear && LastBits.isInOneBinade(range));
  }

  /**
   * The same for min, max and abs, given the range of the difference d that decides them. For any λ
   * in [0, 1], max(d, 0) − λ·d lies between 0 and its value at one end of that range.
   */
  Interval bent(int i, Interval d) {
    double share = d.lo() >= 0 ? 1 : d.hi() <= 0 ? 0 : d.isFinite() ? d.hi() / d.width() : 0.5;
    // A short λ makes 1 − λ and 2λ − 1 exact.
    double lambda = Math.rint(share * 0x1p20) / 0x1p20;
    double below = d.lo() >= 0 ? 0 : Rounding.multiplyUp(lambda, -d.lo());
    double above = d.hi() <= 0 ? 0 : Rounding.multiplyUp(1 - lambda, d.hi());
    Interval excess = new Interval(0, Math.max(below, above));
    return switch (tape.nodes[i].operation) {
      case MAX -> combine(i, lambda, 1 - lambda, excess, false);
      case MIN -> combine(i, 1 - lambda, lambda, excess.negate(), false);
      default -> combine(i, 2 * lambda - 1, 0, excess.plus(excess), false);
    };
  }

  /** From here on, uses that a step lies in this range. */
  void assume(int i, Interval range) {
    Interval known = steps[i].range();
    if (known.lo() < range.lo() || known.hi() > range.hi()) {
      zeros.add(steps[i].plus(range.negate()));
    }
  }

  private double weight(BoxForm form, int j) {
    return form.coefficients[j] == 0 ? 0 : form.coefficients[j] / inputs[j].coefficients[j];
  }

  private static Interval offTangent(
      Interval slope, double weight, Interval operand, Interval middle) {
    Interval chosen = Interval.of(weight);
    return slope.minus(chosen).times(operand.minus(middle)).minus(chosen.times(middle));
  }

  /**
   * @param sharpEnough whether intervals give a range that is not worth two linear programs
   */
  private Interval combine(int i, double wa, double wb, Interval rest, boolean sharpEnough) {
    int a = tape.a[i];
    int b = tape.b[i];
    BoxForm form = BoxForm.sum(wa, steps[a], wb, steps[b], rest);
    // With one variable operand, intervals give as good a range, unless a zero was added since.
    int only = tape.nodes[a].isConstant() ? b : tape.nodes[b].isConstant() ? a : -1;
    if (sharpEnough || (only >= 0 && zerosUsed[only] == zeros.count())) {
      steps[i] = form;
      zerosUsed[i] = zeros.count();
      return form.range();
    }
    return set(i, form);
  }

  private boolean require(Cut.HalfSpace half) {
    BoxForm.Sum sum = new BoxForm.Sum(inputs.length);
    for (int j = 0; j < inputs.length; j++) {
      sum.add(half.weights[j], inputs[j]);
    }
    return require(sum.plus(new Interval(-half.limit, Double.POSITIVE_INFINITY)));
  }

  private boolean require(BoxForm zero) {
    boolean possible = zeros.range(zero).contains(0);
    zeros.add(zero);
    return possible;
  }

  private Interval set(int i, BoxForm form) {
    steps[i] = form;
    zerosUsed[i] = zeros.count();
    return zeros.range(form);
  }
}
