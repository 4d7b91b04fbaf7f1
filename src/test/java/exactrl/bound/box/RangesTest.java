package exactrl.bound.box;

import static exactrl.field.Fields.DOUBLE;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.bound.RandomProblem;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.ExactReal;
import exactrl.field.Real;
import exactrl.field.RealField;
import exactrl.field.UndecidedException;
import exactrl.tape.Course;
import exactrl.tape.Graph;
import exactrl.tape.Recorder;
import exactrl.tape.Signs;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Every range of every step holds the exact value, at points of random boxes. */
class RangesTest {
  private static final long FIRST = Long.getLong("firstSeed", 0);
  private static final int PROBLEMS = Integer.getInteger("mostTries", 2_000);

  @Test
  void eachStepIsEnclosed() {
    int checked = 0;
    for (long seed = FIRST; seed < FIRST + PROBLEMS; seed++) {
      RandomProblem problem = new RandomProblem(seed);
      Optional<Space> space = problem.space();
      for (int k = 0; k < 4 && space.isPresent(); k++) {
        List<BigRational> point = problem.point();
        try {
          if (problem.replay(space.get(), point).isPresent()) {
            checked += new Run(problem, space.get(), point, seed).check(k);
          }
        } catch (UndecidedException | ArithmeticException noExactValue) {
          // A step on the course of doubles alone may have none.
        }
      }
    }
    assertThat(checked, greaterThan(5 * PROBLEMS));
  }

  private static final class Run {
    private final RandomProblem problem;
    private final Space space;
    private final List<BigRational> point;
    private final long seed;
    private final double[] inputs;
    private final RealField reals = new RealField();
    private final Map<TapeNode, ExactReal> exact = new HashMap<>();

    Run(RandomProblem problem, Space space, List<BigRational> point, long seed) {
      this.problem = problem;
      this.space = space;
      this.point = point;
      this.seed = seed;
      this.inputs = point.stream().mapToDouble(Doubles::nearest).toArray();
    }

    /** On the whole box, or on a few doubles around the point. Returns the steps checked. */
    int check(int turn) {
      Graph graph = new Graph(space.names());
      Course real =
          Recorder.course(
              problem.definition.body(),
              space,
              graph,
              asked -> (sign(exact(asked.difference())) & asked.signs()) != 0);
      Course doubles =
          Recorder.course(
              problem.definition.body(), space, graph, Recorder.answersAt(graph, inputs));
      Tape tape =
          new Tape(
              real.realSigns(),
              doubles.comparisons(),
              real.outputsAgainst(doubles).orElse(List.of()));
      Interval[] box = space.box();
      for (int j = 0; j < box.length && turn >= 2; j++) {
        box[j] = box[j].meet(Interval.around(inputs[j], seed % 3 * 2 * Math.ulp(inputs[j])));
      }
      Ranges ranges = new Ranges(tape, space, turn % 2 == 0);
      assertTrue(ranges.run(box), this::toString);
      double[] value = new double[tape.size()];
      for (int i = 0; i < value.length; i++) {
        TapeNode node = tape.nodes[i];
        value[i] =
            node.operation.isLeaf()
                ? (node.isConstant() ? node.constant.rounded() : inputs[node.id])
                : node.operation.in(DOUBLE, value[tape.a[i]], value[tape.b[i]]);
        requireWithin(ranges.real[i], exact(node), "the real", node);
        boolean unknown = ranges.rounded[i].equals(Interval.WHOLE);
        assertTrue(
            unknown || ranges.rounded[i].contains(value[i]),
            () -> "the double " + node + " in " + this);
        assertTrue(
            !Double.isNaN(value[i]) || !tape.usedInDoubles[i] || ranges.mayFail(), this::toString);
        if (Double.isFinite(value[i])) {
          ExactReal error = reals.subtract(reals.of(Doubles.exactly(value[i])), exact(node));
          requireWithin(ranges.error[i], error, "the error of", node);
        }
      }
      if (real.equals(doubles) && tape.realOutputs.length == 1) {
        double bound =
            new ErrorSum(tape, Optional.empty(), space, turn % 2 == 0).on(box, List.of());
        assertTrue(problem.replay(space, point).orElseThrow().error() <= bound, this::toString);
      }
      return value.length;
    }

    private void requireWithin(Interval range, ExactReal number, String what, TapeNode node) {
      Real.Bounds<BigRational> bounds = number.bounds();
      boolean below =
          Double.isFinite(range.lo()) && bounds.hi().compareTo(Doubles.exactly(range.lo())) < 0;
      boolean above =
          Double.isFinite(range.hi()) && bounds.lo().compareTo(Doubles.exactly(range.hi())) > 0;
      assertTrue(
          !below && !above, () -> what + " " + node + " is outside " + range + " in " + this);
    }

    private int sign(ExactReal number) {
      return reals.equal(number, reals.zero())
          ? Signs.ZERO
          : reals.less(number, reals.zero()) ? Signs.NEGATIVE : Signs.POSITIVE;
    }

    private ExactReal exact(TapeNode node) {
      if (node.operation.isLeaf()) {
        return reals.of(node.isConstant() ? node.constant.exact() : point.get(node.id));
      }
      ExactReal known = exact.get(node);
      if (known == null) {
        known = node.operation.in(reals, exact(node.a), exact(node.b));
        exact.put(node, known);
      }
      return known;
    }

    @Override
    public String toString() {
      return "seed " + seed + ": " + problem + " at " + Arrays.toString(inputs);
    }
  }
}
