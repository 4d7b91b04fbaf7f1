package exactrl.bound;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Inputs;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.tape.Cores;
import exactrl.tape.Graph;
import exactrl.tape.Operation;
import exactrl.tape.Signs;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every input belongs to a goal that computes what the definition does. */
class GoalTest {
  private static final String BOX = "(<= -1 x 2) (<= -1 y 2)";

  private static final List<Definition> DEFINITIONS =
      List.of(
          Cores.definition("x y", BOX, "(if (< x 1) (if (<= 1 x) 7 y) (if (== 1 x) 5 (+ y 3)))"),
          Cores.definition("x y", BOX, "(+ (if (< x y) x 0) (- y (if (>= y x) (- x y) 0.1)))"),
          Cores.definition("x y", BOX, "(let ([s (if (> x 1) (* x y) y)]) (+ (+ s s) x))"),
          Cores.definition("x y", BOX, "(if (<= (+ 0.1 0.2) 0.3) x y)"),
          Cores.definition("x y", BOX, "(< (* x y) 1)"),
          Cores.definition("x y", BOX, "(if (== y 0) x (/ x (+ y 0.5)))"),
          Cores.definition("x y", BOX + " (or (< x 0) (< 1 x) (== x y))", "(+ x y)"),
          // This requirement has too many branches to follow.
          Cores.definition(
              "x y",
              BOX + " (while (< i 9) ([i 0 (+ i 1)] [s TRUE (if (< x (* i y)) s s)]) s)",
              "(fmin (fabs x) (fmax x y))"),
          // It has more alternatives than are kept apart.
          Cores.definition(
              "x y",
              BOX
                  + " (or (< x 0) (< y 0) (< x y)) (or (< x 1) (< y 1) (> x y)) (or (> x 0) (> y 0))",
              "(* x y)"));

  /** With reals that round onto the numbers which the definitions compare them to. */
  private static final List<BigRational> VALUES =
      Stream.of(
              "-1",
              "-1/3",
              "0",
              "1e-400",
              "0.99999999999999999999",
              "1",
              "1.00000000000000000001",
              "1.7")
          .map(Rationals::parse)
          .toList();

  @Test
  void eachInputHasAGoalWithItsValuesAndABoundAboveItsError() {
    for (Definition definition : DEFINITIONS) {
      Space space = Cores.space(definition, Inputs.REAL);
      List<Goal> goals = Goal.of(definition, space);
      int runs = 0;
      for (BigRational x : VALUES) {
        for (BigRational y : VALUES) {
          List<BigRational> point = List.of(x, y);
          Optional<ErrorWitness> run =
              ErrorWitness.replay(definition, space.arguments(EXACT, point));
          if (run.isPresent()) {
            requireCovered(goals, point, run.get());
            runs++;
          }
        }
      }
      assertThat(runs, greaterThanOrEqualTo(VALUES.size()));
    }
  }

  private static void requireCovered(List<Goal> goals, List<BigRational> point, ErrorWitness run) {
    List<Goal> reached = goals.stream().filter(goal -> isTaken(goal.tape, point)).toList();
    assertThat(run.toString(), reached, is(not(empty())));
    for (Goal goal : reached) {
      Tape tape = goal.tape;
      assertThat(run.toString(), goal.isDisagreement(), is(!run.sameDecisions()));
      if (run.exact() instanceof Value.Scalar<BigRational> exact) {
        assertTrue(tape.usedInDoubles[tape.doubleOutputs[0]]);
        assertThat(Cores.real(tape.nodes[tape.realOutputs[0]], point), is(exact.number()));
        assertThat(
            Cores.rounded(tape.nodes[tape.doubleOutputs[0]], point) + 0.0,
            is(((Value.Scalar<Double>) run.approximate()).number() + 0.0));
      }
      Interval[] box =
          point.stream().map(real -> Interval.of(Doubles.nearest(real))).toArray(Interval[]::new);
      assertThat(run.toString(), goal.error.on(box, List.of()), greaterThanOrEqualTo(run.error()));
    }
  }

  private static boolean isTaken(Tape tape, List<BigRational> point) {
    for (int i = 0; i < tape.size(); i++) {
      TapeNode node = tape.nodes[i];
      if ((Signs.of(Cores.real(node, point).signum()) & tape.realSigns[i]) == 0
          || (Signs.of(Cores.rounded(node, point)) & tape.doubleSigns[i]) == 0) {
        return false;
      }
    }
    return true;
  }

  @Test
  void aJumpIsTheDifferenceOfItsEnds() {
    SplittableRandom random = new SplittableRandom(0);
    List<BigRational> point = List.of(Rationals.of(1, 3), Rationals.of(-7, 10));
    List<Operation> operations = List.of(Operation.ADD, Operation.SUBTRACT, Operation.MAX);
    for (int round = 0; round < 200; round++) {
      Graph graph = new Graph(List.of("x", "y"));
      List<TapeNode> nodes = new ArrayList<>(Cores.inputs(graph));
      for (int k = 0; k < 6; k++) {
        nodes.add(
            graph.apply(
                operations.get(random.nextInt(3)),
                nodes.get(random.nextInt(nodes.size())),
                nodes.get(random.nextInt(nodes.size()))));
      }
      TapeNode from = nodes.get(random.nextInt(nodes.size()));
      TapeNode to = nodes.get(nodes.size() - 1);
      assertThat(
          Cores.real(Jump.between(graph, from, to), point),
          is(EXACT.subtract(Cores.real(to, point), Cores.real(from, point))));
    }
  }

  @Test
  void aJumpLeavesOutWhatBothEndsAdd() {
    Graph graph = new Graph(List.of("x", "y"));
    TapeNode x = Cores.inputs(graph).get(0);
    TapeNode y = Cores.inputs(graph).get(1);
    assertThat(Jump.between(graph, x, graph.apply(Operation.ADD, x, y)), is(y));
  }
}
