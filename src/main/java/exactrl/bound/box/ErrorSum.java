package exactrl.bound.box;

import exactrl.enclosure.Interval;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the error of a tape's one output on a box. Each step's error is its own plus slopes times
 * its operands', so the output's is Σ adjoint·own, with the {@link Adjoints}. That holds exactly:
 * there is no second-order term. For one thread.
 */
public final class ErrorSum {
  /** What {@link #on} returns for a box without inputs. */
  public static final double NO_INPUT = -1;

  private static final List<Optional<Cut>> NO_OFFERS = Collections.nCopies(4, Optional.empty());

  private final Ranges ranges;
  private final Tape tape;
  private final Optional<TapeNode> jump;
  private final Adjoints adjoints;
  private final boolean constrained;
  private @Nullable Tradeoff tradeoff;

  /** Whether the last box got as far as a sum of terms. */
  private boolean summed;

  /**
   * @param tape has no output if its two courses give results that cannot be compared
   * @param jump the real output on the course of doubles less that on the reals' own, if they
   *     differ
   */
  public ErrorSum(Tape tape, Optional<TapeNode> jump, Space space, boolean withForms) {
    this.ranges = new Ranges(tape, space, withForms);
    this.tape = tape;
    this.jump = jump;
    this.constrained = space.isConstrained();
    this.adjoints = new Adjoints(tape, space);
  }

  /**
   * At least the absolute error at every input of the box and the cuts that takes the tape's
   * courses.
   */
  public double on(Interval[] box, List<Cut> cuts) {
    summed = false;
    tradeoff = null;
    if (!ranges.run(box, cuts)) {
      return NO_INPUT;
    } else if (tape.doubleOutputs.length == 0 || ranges.mayFail()) {
      return Double.POSITIVE_INFINITY;
    }
    int output = tape.doubleOutputs[0];
    if (!ranges.rounded[output].isFinite()) {
      return Double.POSITIVE_INFINITY;
    }
    summed = true;
    Interval error =
        sumOfTerms(output)
            .meet(ranges.error[output])
            .plus(jumpRange())
            .meet(ranges.rounded[output].minus(ranges.real[tape.realOutputs[0]]));
    return error.isEmpty() ? NO_INPUT : error.magnitude();
  }

  /** How many choices a box may be bounded by cases for. */
  public int switches() {
    return adjoints.switches();
  }

  /** See {@link Ranges#narrowed}. */
  public Interval[] narrowed(Interval[] box) {
    return ranges.narrowed(box);
  }

  /** After a bound, the cut of each kind that seems best. */
  public List<Optional<Cut>> offers() {
    StepForms forms = ranges.forms;
    if (!summed || forms == null) {
      return NO_OFFERS;
    }
    return List.of(
        SideCuts.onReals(ranges, forms),
        tradeoff == null ? Optional.empty() : tradeoff.cut(),
        SideCuts.onDoubles(ranges),
        SideCuts.onExponents(ranges, forms));
  }

  /** After a finite bound, the most that each rounding adds to it. */
  public Map<TapeNode, Double> terms() {
    Map<TapeNode, Double> terms = new LinkedHashMap<>();
    for (int i = 0; i < tape.size(); i++) {
      terms.put(tape.nodes[i], term(i).magnitude());
    }
    return terms;
  }

  /** After a finite bound, the most that the jump between the courses adds to it. */
  public double largestJump() {
    return jumpRange().magnitude();
  }

  private Interval jumpRange() {
    return jump.isPresent() ? ranges.real[tape.step(jump.get())] : Interval.ZERO;
  }

  private Interval sumOfTerms(int output) {
    adjoints.find(output, ranges);
    if (constrained && ranges.forms != null && ranges.forms.zeros().count() > 0) {
      tradeoff = new Tradeoff(ranges, ranges.forms);
      for (int i = output; i >= 0; i--) {
        tradeoff.add(i, adjoints.of(i));
      }
      return tradeoff.total();
    }
    Interval sum = Interval.ZERO;
    for (int i = output; i >= 0; i--) {
      sum = sum.plus(term(i));
    }
    return sum;
  }

  private Interval term(int i) {
    return Slopes.product(adjoints.of(i), ranges.own[i]);
  }
}
