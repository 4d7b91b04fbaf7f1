package exactrl.bound;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertTrue;

import exactrl.bound.box.Cut;
import exactrl.cases.Inputs;
import exactrl.catalog.Definition;
import exactrl.enclosure.Interval;
import exactrl.tape.Cores;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** However boxes are cut, no input is lost. */
class BoxSearchTest {
  private static final double U = 0x1p-53;

  private static List<Goal> goals(String arguments, String pre, String body) {
    Definition definition = Cores.definition(arguments, pre, body);
    return Goal.of(definition, Cores.space(definition, Inputs.REAL));
  }

  private static SearchBox whole(Goal goal) {
    return new SearchBox(goal, goal.whole, List.of(), Double.POSITIVE_INFINITY, 0);
  }

  @Test
  void twoHalvesShareOutTheDoublesOfASide() {
    for (String range :
        List.of("-3 x 5", "-3 x 0", "0 x 1e300", "-1e300 x -1", "1 x 0x1.0000000000004p0")) {
      for (int kept : new int[] {0, 1}) {
        SearchBox box = whole(goals("x", "(<= " + range + ")", "(* x 0.1)").get(0));
        while (box.sides[0].width() > 0) {
          assertTrue(box.canCut(0));
          List<SearchBox> halves = box.halves(0);
          Interval first = halves.get(0).sides[0];
          Interval second = halves.get(1).sides[0];
          assertThat(first.hull(second), is(box.sides[0]));
          assertTrue(
              Math.nextUp(first.hi()) == second.lo() && !first.isEmpty() && !second.isEmpty());
          box = halves.get(kept);
        }
      }
    }
  }

  @Test
  void anyOtherCutGoesWithItsOpposite() {
    SearchBox box =
        whole(goals("x y", "(<= 0 x) (<= 0 y) (<= (+ x y) 1)", "(fmax 0 (- 0.4 (+ x y)))").get(0));
    List<Cut> cuts =
        box.halves(box.promise.length - 2).stream().flatMap(half -> half.cuts.stream()).toList();
    int sum = Stream.of(box.goal.tape.nodes).map(Object::toString).toList().indexOf("x + y");
    assertThat(
        cuts, contains(new Cut.Threshold(sum, 0.4, true), new Cut.Threshold(sum, 0.4, false)));
  }

  @Test
  void theBoundHoldsWheneverTheSearchStopsAndWhereverTheErrorIsLargest() {
    // At x = 3.4 the input is off by 2u, times a slope of 2.8, and the product by 2u.
    for (String sign : List.of("x", "(- x)")) {
      String range = sign.equals("x") ? "(<= 2.5 x 3.5)" : "(<= -3.5 x -2.5)";
      for (int budget : new int[] {0, 10, 50, 20_000}) {
        BoxSearch search = new BoxSearch(goals("x", range, "(* %1$s (- 4 %1$s))".formatted(sign)));
        search.run(budget, () -> true);
        assertThat(search.highest().orElseThrow().bound / U, greaterThan(7.6));
        assertThat(search.hasConverged(), is(budget == 20_000));
      }
    }
  }
}
