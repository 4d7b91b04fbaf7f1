package exactrl.bound.box;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Inputs;
import exactrl.catalog.Definition;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.tape.Cores;
import exactrl.tape.Course;
import exactrl.tape.Graph;
import exactrl.tape.Recorder;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A core with real inputs, recorded with every comparison true, and its exact runs. */
final class Formula {
  /** Each step's real value and its double, at a point. Only for rational formulas. */
  final class Run {
    final List<BigRational> point;
    final BigRational[] reals = new BigRational[tape.size()];
    final double[] doubles = new double[tape.size()];

    Run(List<BigRational> point) {
      this.point = point;
      for (int i = 0; i < doubles.length; i++) {
        TapeNode node = tape.nodes[i];
        if (node.operation.isLeaf()) {
          reals[i] = node.isConstant() ? node.constant.exact() : point.get(node.id);
          doubles[i] = node.isConstant() ? node.constant.rounded() : Doubles.nearest(reals[i]);
        } else {
          reals[i] = node.operation.in(EXACT, reals[tape.a[i]], reals[tape.b[i]]);
          doubles[i] = node.operation.in(DOUBLE, doubles[tape.a[i]], doubles[tape.b[i]]);
        }
      }
    }

    BigRational error(int step) {
      return EXACT.subtract(Doubles.exactly(doubles[step]), reals[step]);
    }

    /** The part of the whole box that is within 2^−halvings of its size from the point. */
    Interval[] box(int halvings) {
      Interval[] box = space.box();
      for (int j = 0; j < box.length; j++) {
        double radius = Math.scalb(box[j].width(), -halvings);
        box[j] = box[j].meet(Interval.around(Doubles.nearest(point.get(j)), radius));
      }
      return box;
    }

    boolean meets(Cut cut) {
      if (cut instanceof Cut.Threshold threshold) {
        return threshold.below() == (doubles[threshold.step()] < threshold.level());
      }
      Cut.HalfSpace half = (Cut.HalfSpace) cut;
      BigRational sum =
          Doubles.exactly(Doubles.vector(half.weights)).dot(EXACT.vector(point.size(), point::get));
      return EXACT.lessOrEqual(sum, Doubles.exactly(half.limit));
    }

    @Override
    public String toString() {
      return text + " at " + point;
    }
  }

  final Space space;
  final Tape tape;
  final int output;
  private final String text;
  private final Definition definition;

  Formula(String arguments, String pre, String body) {
    text = body;
    definition = Cores.definition(arguments, pre, body);
    space = Cores.space(definition, Inputs.REAL);
    Course course =
        Recorder.course(definition.body(), space, new Graph(space.names()), any -> true);
    tape =
        new Tape(
            course.realSigns(), course.comparisons(), course.outputsAgainst(course).orElseThrow());
    output = tape.doubleOutputs[0];
  }

  /** Over the distributions (x, y, z). */
  static Formula onSimplex(String body) {
    return new Formula("x y z", "(<= 0 x 1) (<= 0 y 1) (<= 0 z 1) (== (+ (+ x y) z) 1)", body);
  }

  Run at(List<BigRational> point) {
    return new Run(point);
  }

  /** Runs in the domain, often at an end of a range. An equation is solved for its last input. */
  List<Run> runs(int count) {
    SplittableRandom random = new SplittableRandom(0);
    List<Run> runs = new ArrayList<>();
    while (runs.size() < count) {
      List<BigRational> point = new ArrayList<>();
      for (Interval side : space.box()) {
        BigRational share = EXACT.divide(EXACT.of(random.nextInt(-200, 1200)), EXACT.of(997));
        BigRational lo = Doubles.exactly(side.lo());
        BigRational width = EXACT.subtract(Doubles.exactly(side.hi()), lo);
        point.add(
            EXACT.add(
                lo, EXACT.multiply(EXACT.max(EXACT.zero(), EXACT.min(share, EXACT.one())), width)));
      }
      space
          .equations()
          .forEach(equation -> solve(equation.coefficients(), equation.constant(), point));
      if (definition.domain().contains(space.arguments(EXACT, point))) {
        runs.add(at(point));
      }
    }
    return runs;
  }

  static boolean holds(Interval range, BigRational number) {
    Interval nearest = Interval.of(number);
    return range.lo() <= nearest.lo() && nearest.hi() <= range.hi();
  }

  private static void solve(
      Map<Integer, BigRational> coefficients, BigRational constant, List<BigRational> point) {
    int last = point.size() - 1;
    BigRational excess = constant;
    for (var term : coefficients.entrySet()) {
      excess = EXACT.add(excess, EXACT.multiply(term.getValue(), point.get(term.getKey())));
    }
    point.set(last, EXACT.subtract(point.get(last), EXACT.divide(excess, coefficients.get(last))));
  }
}
