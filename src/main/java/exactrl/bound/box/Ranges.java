package exactrl.bound.box;

import exactrl.cases.Inputs;
import exactrl.enclosure.Interval;
import exactrl.tape.Operation;
import exactrl.tape.Signs;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a tape on a box. For all inputs that are, or round to, doubles of the box and that take the
 * tape's courses, it encloses each step's real value, its double, and the error between them. Each
 * of the three narrows the others. For one thread.
 */
public final class Ranges {
  final Tape tape;
  final Interval[] real;

  /** An infinite end stands for that infinity too. */
  final Interval[] rounded;

  /** The double less the real value. */
  final Interval[] error;

  /** The error is own + slopes·(the operands' errors), with nothing left over. */
  final Interval[] own;

  final Slopes[] slopes;

  /** Whether the double may be NaN, or have met a pole. Then nothing is known of it. */
  private final boolean[] failed;

  private final double[] grid;

  /** The earliest step that is known to have the same real value and the same double. */
  private final int[] same;

  /** The earliest step that is known to have the same double. */
  private final int[] sameDouble;

  /** The doubles that the courses and the cuts leave each step. */
  private final Interval[] allowed;

  private final DoubleOrder order;
  private final Invariants invariants;
  private final Interval[] domain;
  private final Interval[] reals;
  private final boolean roundsInputs;
  final @Nullable StepForms forms;

  /**
   * @param withForms whether to follow linear dependence too, which takes several times as long
   */
  public Ranges(Tape tape, Space space, boolean withForms) {
    this.tape = tape;
    int size = tape.size();
    real = new Interval[size];
    rounded = new Interval[size];
    error = new Interval[size];
    own = new Interval[size];
    slopes = new Slopes[size];
    failed = new boolean[size];
    grid = new double[size];
    same = new int[size];
    sameDouble = new int[size];
    allowed = new Interval[size];
    order = new DoubleOrder(tape, rounded);
    invariants = new Invariants(tape);
    domain = IntStream.range(0, space.size()).mapToObj(space::reals).toArray(Interval[]::new);
    reals = domain.clone();
    roundsInputs = space.inputs() == Inputs.REAL;
    forms = withForms ? new StepForms(tape, space) : null;
  }

  /** False if no input of the box takes the tape's courses. */
  public boolean run(Interval[] box) {
    return run(box, List.of());
  }

  /** The same for the part of the box that meets some cuts. */
  boolean run(Interval[] box, List<Cut> cuts) {
    System.arraycopy(invariants.rounded, 0, allowed, 0, allowed.length);
    for (Cut cut : cuts) {
      if (cut instanceof Cut.Threshold threshold) {
        allowed[threshold.step()] = allowed[threshold.step()].meet(threshold.doubles());
      }
    }
    for (int j = 0; j < box.length; j++) {
      reals[j] =
          roundsInputs
              ? new Interval(Math.nextDown(box[j].lo()), Math.nextUp(box[j].hi())).meet(domain[j])
              : box[j];
      if (reals[j].isEmpty()) {
        return false;
      }
    }
    if (forms != null && !forms.start(reals, cuts)) {
      return false;
    }
    for (int i = 0; i < real.length; i++) {
      same[i] = i;
      sameDouble[i] = i;
      TapeNode node = tape.nodes[i];
      boolean possible =
          switch (node.operation) {
            case INPUT -> input(i, box[node.id], reals[node.id]);
            case CONSTANT -> constant(i, node.constant);
            default -> operation(i, node.operation);
          };
      if (!possible) {
        return false;
      }
    }
    return true;
  }

  /** After a run, the box without the parts that were shown to hold no input. */
  public Interval[] narrowed(Interval[] box) {
    Interval[] narrowed = box.clone();
    for (int i = 0; i < real.length && tape.nodes[i].operation == Operation.INPUT; i++) {
      narrowed[tape.nodes[i].id] = rounded[i];
    }
    return narrowed;
  }

  /** After a run, whether a double that matters may be NaN, or have met a pole. */
  boolean mayFail() {
    for (int i = 0; i < failed.length; i++) {
      if (failed[i] && tape.usedInDoubles[i]) {
        return true;
      }
    }
    return false;
  }

  /** After a run without failure, whether a step's own error is that of one rounding to nearest. */
  boolean roundsToNearest(int i) {
    return switch (tape.nodes[i].operation) {
      case INPUT -> true;
      // Without slopes, the operands' errors may count as the step's own.
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, SQRT -> !slopes[i].equals(Slopes.NONE);
      default -> false;
    };
  }

  private boolean input(int i, Interval doubles, Interval range) {
    Interval known = forms == null ? range : range.meet(forms.input(i));
    real[i] = Images.withSigns(known.meet(invariants.real[i]), tape.realSigns[i], 0);
    // Rounding is monotone, and the ends of the real range are doubles.
    rounded[i] = doubles.meet(real[i]);
    boolean exact = !roundsInputs || real[i].width() == 0;
    own[i] = exact ? Interval.ZERO : Interval.around(0, LastBits.halfUlp(real[i].magnitude()));
    slopes[i] = Slopes.NONE;
    return reconcile(i, own[i], 0, exact);
  }

  private boolean constant(int i, TapeNode.Constant constant) {
    failed[i] = !Double.isFinite(constant.rounded());
    real[i] = constant.real();
    rounded[i] = failed[i] ? Interval.WHOLE : Interval.of(constant.rounded());
    own[i] = constant.error();
    error[i] = own[i];
    slopes[i] = Slopes.NONE;
    grid[i] = failed[i] ? Double.MIN_VALUE : LastBits.grid(rounded[i]);
    if (forms != null) {
      forms.constant(i, real[i]);
    }
    return (Signs.of(constant.exact().signum()) & tape.realSigns[i]) != 0
        && (Signs.of(constant.rounded()) & tape.doubleSigns[i]) != 0;
  }

  private boolean operation(int i, Operation operation) {
    int a = tape.a[i];
    int b = tape.b[i];
    failed[i] = failed[a] || failed[b] || Images.mayFail(operation, rounded[a], rounded[b]);
    boolean twice = same[a] == same[b];
    real[i] = Images.of(operation, real[a], real[b], twice);
    slopes[i] = Slopes.of(operation, real[a].hull(rounded[a]), real[b].hull(rounded[b]));
    if (operation == Operation.MIN || operation == Operation.MAX) {
      choose(i, operation);
    } else if (forms != null) {
      real[i] =
          real[i].meet(
              operation == Operation.ABS
                  ? forms.bent(i, real[a])
                  : forms.smooth(i, real[a], real[b], slopes[i], real[i]));
    }
    if (twice && operation == Operation.SUBTRACT) {
      slopes[i] = Slopes.NONE;
    } else if (operation == Operation.MULTIPLY && !real[i].isFinite()) {
      real[i] = real[i].meet(timesOwnLogarithm(a, b)).meet(timesOwnLogarithm(b, a));
    }
    real[i] =
        Images.withSigns(
            real[i].meet(invariants.real[i]), tape.realSigns[i] & invariants.signs[i], 0);
    if (failed[i] || real[i].isEmpty()) {
      rounded[i] = Interval.WHOLE;
      error[i] = Interval.WHOLE;
      own[i] = Interval.WHOLE;
      grid[i] = Double.MIN_VALUE;
      return !real[i].isEmpty();
    }
    return round(i, operation);
  }

  private boolean round(int i, Operation operation) {
    int a = tape.a[i];
    int b = tape.b[i];
    boolean twice = sameDouble[a] == sameDouble[b];
    Interval carried = carried(i, operation);
    Interval unrounded =
        Images.of(operation, rounded[a], rounded[b], twice).meet(real[i].plus(carried));
    unrounded = Images.withSigns(unrounded, invariants.signs[i] & signsOfRoundedOrder(i), 0);
    if (unrounded.isEmpty()) {
      return false;
    }
    LastBits.Operand first = new LastBits.Operand(rounded[a], grid[a]);
    LastBits.Operand second = new LastBits.Operand(rounded[b], grid[b]);
    own[i] = LastBits.error(operation, first, second, unrounded);
    rounded[i] = Images.rounded(operation, unrounded, rounded[a]);
    double onGrid = same[i] == i ? LastBits.grid(operation, first, second) : grid[same[i]];
    boolean keepsSign = carried.isZero() && (operation.isSum() || own[i].isZero());
    if (!reconcile(i, carried.plus(own[i]), onGrid, keepsSign)) {
      return false;
    }
    if (!slopes[i].areFinite() || !carried.isFinite()) {
      // At a pole or past an overflow the slopes say nothing, so the whole error starts here.
      own[i] = error[i];
      slopes[i] = Slopes.NONE;
    }
    return true;
  }

  /** The error that the operands' errors cause in the unrounded result. */
  private Interval carried(int i, Operation operation) {
    Interval first = error[tape.a[i]];
    Interval second = error[tape.b[i]];
    if (same[i] != i) {
      return error[same[i]];
    } else if (!first.isFinite() || !second.isFinite()) {
      return Interval.WHOLE;
    }
    return switch (operation) {
      case MIN, MAX -> first.hull(second);
      // |√x − √y| ≤ √|x − y|, also at 0.
      case SQRT -> slopes[i].apply(first, second).meet(Interval.around(0, first.abs().sqrt().hi()));
      default -> slopes[i].apply(first, second);
    };
  }

  /**
   * Applies the signs that the courses need, and narrows the three ranges by one another.
   *
   * @param keepsSign whether the double has the sign of the real value
   */
  private boolean reconcile(int i, Interval largestError, double onGrid, boolean keepsSign) {
    int signs = tape.doubleSigns[i] & (keepsSign ? tape.realSigns[i] : Signs.ANY);
    double least = Math.min(Math.max(onGrid, Double.MIN_VALUE), Double.MAX_VALUE);
    rounded[i] = Images.withSigns(rounded[i].meet(allowed[i]), signs, least);
    if (real[i].isEmpty() || rounded[i].isEmpty()) {
      return false;
    }
    grid[i] = Math.max(onGrid, LastBits.grid(rounded[i]));
    error[i] = largestError.meet(rounded[i].minus(real[i]));
    if (rounded[i].isFinite()) {
      real[i] = real[i].meet(rounded[i].minus(error[i]));
    }
    if (forms != null && (signs & tape.realSigns[i]) != Signs.ANY) {
      forms.assume(i, real[i]);
    }
    return !error[i].isEmpty() && !real[i].isEmpty();
  }

  /** A min or max is one of its operands if the reals and the doubles both take that one. */
  private void choose(int i, Operation operation) {
    int a = tape.a[i];
    int b = tape.b[i];
    Interval lead = real[a].minus(real[b]);
    if (forms != null) {
      lead =
          lead.lo() < 0 && lead.hi() > 0
              ? lead.meet(forms.zeros().range(forms.difference(i)))
              : lead;
      real[i] = real[i].meet(forms.bent(i, lead));
    }
    Interval both =
        lead.hull(rounded[a].minus(rounded[b]).meet(lead.plus(error[a]).minus(error[b])));
    if (!failed[i] && (both.lo() >= 0 || both.hi() <= 0)) {
      boolean first = (both.lo() >= 0) == (operation == Operation.MAX);
      slopes[i] = first ? Slopes.FIRST : Slopes.SECOND;
      same[i] = same[first ? a : b];
      sameDouble[i] = sameDouble[first ? a : b];
    } else if (!failed[i] && order.isAtMost(a, b, i)) {
      sameDouble[i] = sameDouble[operation == Operation.MIN ? a : b];
    } else if (!failed[i] && order.isAtMost(b, a, i)) {
      sameDouble[i] = sameDouble[operation == Operation.MIN ? b : a];
    }
  }

  /** Rounding never reverses the order of two inputs. */
  private int signsOfRoundedOrder(int i) {
    TapeNode node = tape.nodes[i];
    if (node.operation != Operation.SUBTRACT
        || node.b.operation != Operation.INPUT
        || node.a.operation != Operation.INPUT) {
      return Signs.ANY;
    }
    return Signs.ZERO | Signs.of(real[i].lo()) | Signs.of(real[i].hi());
  }

  /** Holds x·ln x or x·ln(x/y) as x nears 0, where intervals give 0·∞; otherwise all reals. */
  private Interval timesOwnLogarithm(int x, int logarithm) {
    int operand = tape.a[logarithm];
    if (tape.nodes[logarithm].operation != Operation.LN || real[x].lo() < 0) {
      return Interval.WHOLE;
    }
    Interval product = Images.ofXLnX(real[x].hi());
    if (tape.nodes[operand].operation == Operation.DIVIDE && tape.a[operand] == x) {
      return product.minus(real[x].times(real[tape.b[operand]].ln()));
    }
    return operand == x ? product : Interval.WHOLE;
  }
}
